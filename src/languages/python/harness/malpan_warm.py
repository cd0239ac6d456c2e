"""Runs case after case in one interpreter, with no fork. malpan_run.py loads it.

Each case gets a new module and new standard streams, and what it may have changed in
builtins, os and sys is put back. A failure that this causes is not confirmed by a new process.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import os
import sys
import threading
import traceback
from typing import Callable, NoReturn

BINARY = getattr(os, "O_BINARY", 0)


class CaseOver(BaseException):
    """Unwinds a case that has ended."""


class Case:
    """Stands in for the process of one case."""

    def __init__(self, outputs: dict[int, int]) -> None:
        self.status: int | None = None
        os.closerange(0, 1)
        os.open(os.environ["MALPAN_INPUT"], os.O_RDONLY | BINARY)
        for number, kept in outputs.items():
            os.dup2(kept, number)
        self.streams = (
            open(0, encoding="utf-8", closefd=False),
            open(1, "w", encoding="utf-8", closefd=False),
            open(2, "w", 1, "utf-8", "backslashreplace", closefd=False),
        )
        for name, stream in zip(("stdin", "stdout", "stderr"), self.streams):
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)
        setattr(os, "_exit", self.exit)

    def end(self, status: int) -> None:
        """Nothing is heard afterwards, even from a program that catches CaseOver."""
        if self.status is None:
            self.status = status & 0xFF
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, 1)
            os.dup2(nowhere, 2)
            if nowhere > 2:
                os.close(nowhere)

    def exit(self, status: int) -> NoReturn:
        """Stands in for os._exit()."""
        self.end(status)
        raise CaseOver

    def tidy_up(self, earlier_threads: list[threading.Thread]) -> None:
        """Does what Python does when a program has run to its end."""
        for thread in threading.enumerate():
            if thread not in earlier_threads and not thread.daemon:
                thread.join()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, *self.streams[1:]):
            if not getattr(stream, "closed", False):
                stream.flush()

    def run(self, work: Callable[[], None]) -> int:
        """Returns the exit status, unless the case has ended with one already."""
        earlier_threads = threading.enumerate()
        status: object = 0
        try:
            try:
                work()
            except SystemExit as request:
                status = request.code or 0
            if not isinstance(status, int):
                print(status, file=sys.stderr)
            self.tidy_up(earlier_threads)
        except CaseOver:
            pass
        except BaseException:
            status = 1
            os.write(2, traceback.format_exc().encode(errors="replace"))
        sys.settrace(None)
        atexit._clear()
        return status if isinstance(status, int) else 1


def serve(work: Callable[[], None]) -> None:
    """Gives `work` the cases as languages/protocol.h says."""
    start = os.open(os.environ["MALPAN_START"], os.O_RDONLY | BINARY)
    finish = os.open(os.environ["MALPAN_FINISH"], os.O_WRONLY | BINARY)
    outputs = {number: os.dup(number) for number in (1, 2)}
    kept = [(vars(module), dict(vars(module))) for module in (builtins, os, sys)]
    recursion_limit = sys.getrecursionlimit()
    gc.freeze()
    while os.read(start, 1):
        case = Case(outputs)
        status = case.run(work)
        for names, values in kept:
            names.update(values)
        sys.setrecursionlimit(recursion_limit)
        # A file that the program left open is written out when it is collected.
        sys.modules.pop("__main__", None)
        gc.collect()
        case.end(status)
        os.write(finish, b"%d 0\n" % (case.status or 0))
