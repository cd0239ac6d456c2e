"""Watches a Python solution line by line, for games/problem/variables.c. The requests are

    map              tells, for each way in which a variable could hold the pieces,
                     whether it "follows" the right game or "diverges" from it
    follow MAPPING…  tells where those first "parts" from it

After either come the right game's states, a line each, with the row,
column, direction and level of every piece. Rows and columns count from 0.
"""

from __future__ import annotations

import atexit
import itertools
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable, Dict, Iterator, List, Optional, Tuple

    # Parts of the program's variables, each by the expression that names it.
    Entries = Dict[str, Any]
    Pieces = List[Tuple[int, ...]]

MOST_LINES = 20_000
# A program may try a value and take it back. So many changes may come before the right one.
PATIENCE = 4
FIELDS = {"row": 0, "column": 1, "direction": 2}


# ---- What a variable holds ----


def is_list(value: Any) -> bool:
    return isinstance(value, (list, tuple)) or type(value).__name__ == "deque"


def items_of(value: Any) -> list[tuple[str, Any]]:
    """Each part of a list, a dictionary or an object, after what names it."""
    if is_list(value):
        return [(f"[{index}]", item) for index, item in enumerate(value)]
    if isinstance(value, dict):
        return [(f"[{key!r}]", item) for key, item in value.items()]
    if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
        return [(f".{name}", item) for name, item in vars(value).items()]
    return []


def read_field(name: str, value: Any, part: str, count: int) -> Entries:
    """One part of each piece's record. A list that counts from 1 has one too many."""
    if not (is_list(value) or isinstance(value, dict)) or not count <= len(value) <= count + 1:
        return {}
    items = sorted(value.items()) if isinstance(value, dict) else list(enumerate(value))
    return {
        f"{name}[{key!r}]{part}": dict(items_of(record)).get(part) if part else record
        for key, record in items[-count:]
    }


def number_in(piece: Any) -> Any:
    """A stack may hold records that begin with the piece's number."""
    return piece[0] if is_list(piece) and piece else piece


def read_stacks(name: str, value: Any) -> Entries:
    """The pieces on each cell that has any, from a grid or from a dictionary by cell."""
    if isinstance(value, dict):
        cells = [(key, stack) for key, stack in value.items() if stack and isinstance(key, tuple)]
    else:
        rows = enumerate(value if is_list(value) and len(value) <= 16 else ())
        cells = [
            ((row, column), stack)
            for row, stacks in rows
            for column, stack in enumerate(stacks if is_list(stacks) else ())
            if stack
        ]
    form = "{}[{}, {}]" if isinstance(value, dict) else "{}[{}][{}]"
    return {
        form.format(name, *cell): [number_in(piece) for piece in stack]
        for cell, stack in cells
        if is_list(stack) and len(cell) == 2
    }


class Mapping:
    """A way for a variable to hold the pieces, such as "horse|[2]|direction|0,1,2,3".

    Its code is what the program has for the first row, or for the directions, or for
    stacks the first row and the first piece.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.name, self.part, self.field, code = text.split("|")
        self.code = [int(number) for number in code.split(",")]

    def read(self, value: Any, count: int) -> Entries:
        if self.field == "stacks":
            return read_stacks(self.name, value)
        return read_field(self.name, value, self.part, count)

    def expect(self, pieces: Pieces, start: Entries) -> Entries:
        """What `read` should give. `start` is what it gave at first, and has the names."""
        if self.field == "direction":
            return dict(zip(start, (self.code[piece[2] - 1] for piece in pieces)))
        if self.field != "stacks":
            return dict(zip(start, (piece[FIELDS[self.field]] + self.code[0] for piece in pieces)))
        form = "{}[{}, {}]" if "," in next(iter(start), "") else "{}[{}][{}]"
        stacks: Entries = {}
        for _, number, piece in sorted((p[3], number, p) for number, p in enumerate(pieces)):
            cell = form.format(self.name, piece[0] + self.code[0], piece[1] + self.code[0])
            stacks.setdefault(cell, []).append(number + self.code[1])
        return stacks


def mappings_of(name: str, value: Any, pieces: Pieces) -> Iterator[Mapping]:
    """Those by which the variable holds these pieces."""
    records = items_of(value)[-1:]
    for part in [""] + [part for _, record in records for part, _ in items_of(record)][:6]:
        numbers = list(read_field(name, value, part, len(pieces)).values())
        if not numbers or " " in part or any(type(number) is not int for number in numbers):
            continue
        for field in ("row", "column"):
            offsets = {number - piece[FIELDS[field]] for number, piece in zip(numbers, pieces)}
            if len(offsets) == 1:
                yield Mapping(f"{name}|{part}|{field}|{offsets.pop()}")
        for first in (0, 1):
            for code in itertools.permutations(range(first, first + 4)):
                if all(code[piece[2] - 1] == number for number, piece in zip(numbers, pieces)):
                    yield Mapping(f"{name}|{part}|direction|{','.join(map(str, code))}")
    stacks = read_stacks(name, value)
    for row, piece in itertools.product((0, 1), repeat=2):
        mapping = Mapping(f"{name}||stacks|{row},{piece}")
        if len(stacks) == len(pieces) and stacks == mapping.expect(pieces, stacks):
            yield mapping


# ---- Following the right game ----


class Follower:
    """Keeps some of the program's variables in step with the right game, for as long as it can."""

    def __init__(self, mappings: list[Mapping], start: list[Entries], game: list[Pieces]) -> None:
        self.mappings = mappings
        self.game = [
            {
                name: value
                for mapping, entries in zip(mappings, start)
                for name, value in mapping.expect(pieces, entries).items()
            }
            for pieces in game
        ]
        self.move = 0
        # Since all was well: each change with the line that made it, and every line that ran.
        self.changes: list[tuple[int, Entries, int]] = []
        self.lines: list[int] = []
        self.skip_unchanged()

    def skip_unchanged(self) -> None:
        while not self.is_done and self.game[self.move + 1] == self.game[self.move]:
            self.move += 1

    @property
    def is_done(self) -> bool:
        return self.move + 1 >= len(self.game)

    def diverges_in(self, entries: Entries) -> bool:
        """Has it changed anything that the next move leaves alone?"""
        before, after = self.game[self.move], self.game[self.move + 1]
        return any(
            before.get(name) == after.get(name) != entries.get(name) for name in {*entries, *after}
        )

    @property
    def is_lost(self) -> bool:
        divergences = [self.diverges_in(entries) for _, entries, _ in self.changes]
        return divergences.count(True) > PATIENCE or len(divergences) > 8 * PATIENCE

    def see(self, line: int, entries: Entries) -> None:
        """Takes the variables as that line has left them."""
        self.lines.append(line)
        if entries == self.game[self.move + 1]:
            self.move += 1
            self.changes, self.lines = [], []
            self.skip_unchanged()
        elif entries != (self.changes[-1][1] if self.changes else self.game[self.move]):
            self.changes.append((line, entries, len(self.lines)))

    def describe_parting(self) -> str:
        """The change that came nearest to the right move, and what was wrong after it."""
        right = self.game[self.move + 1]

        def faults(entries: Entries) -> list[str]:
            names = sorted({*entries, *right})
            return [name for name in names if entries.get(name) != right.get(name)]

        changes = [(0, self.game[self.move], 0), *self.changes]
        # Once it changes what the move leaves alone, it may be at the next move already.
        own = list(itertools.takewhile(lambda change: not self.diverges_in(change[1]), changes))
        last = len(own) - 1 if len(own) > 1 or len(changes) == 1 else 1
        _, entries, line_count = changes[last]
        name = min(faults(entries), key=lambda name: entries.get(name) == changes[0][1].get(name))
        writers = [
            changes[at][0]
            for at in range(1, last + 1)
            if changes[at][1].get(name) != changes[at - 1][1].get(name)
        ]
        lines = self.lines[: line_count or None]
        texts = [name, repr(entries.get(name, [])), repr(right.get(name, [])), ranges_of(lines)]
        line = writers[-1] if writers else 0
        return f"{self.move + 1} {line}" + "".join(f"\t{text[:96]}" for text in texts)


def ranges_of(lines: list[int]) -> str:
    """As in "16-18, 24"."""
    runs = itertools.groupby(enumerate(sorted(set(lines))), lambda pair: pair[1] - pair[0])
    spans = [[line for _, line in run] for _, run in runs]
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in spans) or "-"


class Tracer:
    """Follows the given mappings as one. With none, it follows each that it finds apart."""

    def __init__(self, file: str, tell: Callable[[str], None], request: str) -> None:
        self.file = file
        self.tell = tell
        heading, *states = request.strip().split("\n")
        self.given = [Mapping(text) for text in heading.split()[1:]]
        self.game = [list(zip(*[map(int, state.split())] * 4)) for state in states]
        self.variables: dict[str, Any] = {}
        self.followers: dict[str, Follower] = {}
        self.line = self.count = 0
        atexit.register(self.finish)

    def read(self, mapping: Mapping) -> Entries:
        return mapping.read(self.variables.get(mapping.name), len(self.game[0]))

    def look_for_start(self) -> None:
        """Begins to follow whatever holds the pieces as the game begins."""
        if self.given:
            start = [self.read(mapping) for mapping in self.given]
            right = [each.expect(self.game[0], held) for each, held in zip(self.given, start)]
            if all(start) and start == right:
                self.followers["all"] = Follower(self.given, start, self.game)
            return
        for name, value in self.variables.items():
            for mapping in mappings_of(name, value, self.game[0]):
                if mapping.text not in self.followers:
                    start = [self.read(mapping)]
                    self.followers[mapping.text] = Follower([mapping], start, self.game)

    def __call__(self, frame: FrameType, _event: str, _argument: object) -> Optional[Tracer]:
        """Sees each line of the learner's file, before it runs."""
        if frame.f_code.co_filename != self.file:
            return None
        self.see(frame)
        return self

    def see(self, frame: FrameType) -> None:
        for name, value in frame.f_locals.items():
            if isinstance(value, (list, dict)) and not name.startswith("__"):
                self.variables[name] = value
        active = [each for each in self.followers.values() if not each.is_done and not each.is_lost]
        try:
            for follower in active:
                entries = [self.read(mapping).items() for mapping in follower.mappings]
                follower.see(self.line, dict(itertools.chain(*entries)))
            has_begun = any(each.changes or each.move > len(self.game[0]) for each in active)
            if not self.followers or not (self.given or has_begun or not active):
                self.look_for_start()
        except (TypeError, ValueError):
            pass  # A variable of some other kind, whose keys cannot be sorted or compared.
        self.line = frame.f_lineno
        self.count += 1
        if self.count > MOST_LINES:
            known = self.followers.items()
            self.followers = {key: each for key, each in known if each not in active}
            self.finish()
        if self.given and self.followers and not active and self.followers["all"].lines:
            self.finish()

    def finish(self) -> None:
        """Tells what it has seen, and ends the process."""
        sys.settrace(None)
        for text, follower in self.followers.items():
            if self.given and not follower.is_done:
                self.tell(f"parts {follower.describe_parting()}")
            elif not self.given and any(state != follower.game[0] for state in follower.game):
                self.tell(f"{'follows' if follower.is_done else 'diverges'} {text}")
        os._exit(1)
