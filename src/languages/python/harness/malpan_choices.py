"""Supplies a generator's random numbers, as languages/protocol.h says. malpan_run.py loads it."""

from __future__ import annotations

import atexit
import random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

FRACTIONS = 1 << 30
MOST_CHOICES = 8192
LARGEST_TOLD = (1 << 64) - 1


def supply(order: str, tell: Callable[[str], None]) -> None:
    """All that the module `random` gives comes from the three methods that this replaces."""
    seed, cap, *given = map(int, order.split())
    fresh_bits = random.Random.__mro__[1](seed).getrandbits
    made: list[str] = []
    count = 0

    def choose(most: int, may_cap: bool) -> int:
        nonlocal count
        value: int
        if count < len(given):
            value = min(given[count], most)
        else:
            doublings = (count - len(given)) >> 8
            top = min(most, cap << doublings) if may_cap and cap and doublings < 64 else most
            value = fresh_bits(top.bit_length() + 16) % (top + 1)
        count += 1
        if count <= MOST_CHOICES:
            made.append(f"{min(value, LARGEST_TOLD)} {min(most, LARGEST_TOLD)}")
        return value

    methods = {
        "_randbelow": lambda _, end: choose(max(end - 1, 0), True),
        "getrandbits": lambda _, bits: choose((1 << bits) - 1, True),
        "random": lambda _: choose(FRACTIONS - 1, False) / FRACTIONS,
    }
    for name, method in methods.items():
        setattr(random.Random, name, method)
    for name in ("getrandbits", "random"):
        setattr(random, name, getattr(getattr(random, "_inst"), name))
    atexit.register(lambda: tell("chose " + " ".join(made)))
