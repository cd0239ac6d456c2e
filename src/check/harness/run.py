"""Runs a Python solution, as prepare.py compiled it, on one case.

Usage: run.py program|function. It starts once for every case, so it imports
little, and runs under -S: what site.py does can take longer than the case.
"""

from __future__ import annotations

import builtins
import io
import marshal
import os
import site
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, NoReturn

TO_MALPAN = 3
# Far deeper than a game goes, and reached long before memory runs out.
DEEPEST = {"program": 50_000, "function": 10_000}

real_open = open
real_set_recursion_limit = sys.setrecursionlimit


def tell(line: str) -> None:
    """Sends malpan a note's id, or what solution() returned."""
    os.write(TO_MALPAN, line.encode(errors="replace") + b"\n")


def leave(status: int) -> NoReturn:
    """Ends the process from anywhere, even under a bare `except:`."""
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    os._exit(status)


class InputWanted(EOFError):
    """A solution() function is given no standard input."""


class NoInput(io.RawIOBase):
    """What such a solution finds there."""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        raise InputWanted("there is no input to read")


def no_input() -> io.TextIOWrapper:
    """A text stream that raises InputWanted when it is read."""
    return io.TextIOWrapper(io.BufferedReader(NoInput()), encoding="utf-8")


class Solution:
    """The learner's code, and the module that it runs in."""

    def __init__(self, style: str) -> None:
        folder = os.path.dirname(os.path.abspath(sys.argv[0]))
        self.code: CodeType
        self.text: str
        with open(os.path.join(folder, "solution.code"), "rb") as compiled:
            self.code, self.text, sys.path[:] = marshal.load(compiled)
        self.style = style
        self.module = type(sys)("__main__" if style == "program" else "solution")
        self.module.__file__ = os.path.abspath("solution.py")
        self.arguments: list[Any] = []
        # A file may keep earlier attempts above the one that counts.
        self.last_definition: object = None
        for constant in self.code.co_consts:
            if getattr(constant, "co_name", None) == "solution":
                self.last_definition = constant

    def open(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        """Stands in for open(), and gives the case for an input file."""
        if not isinstance(file, int) and "r" in mode:
            path = os.path.abspath(os.fsdecode(file))
            system = ("/dev/", "/proc/", "/sys/", sys.base_prefix + "/lib")
            written = path.startswith(os.getcwd()) and os.path.isfile(path)
            if not (written or path.startswith(system) or "-packages/" in path):
                if self.style == "function":
                    return no_input()
                tell("note reads-file")
                file = "/dev/stdin"
        return real_open(file, mode, *more, **named)

    def set_recursion_limit(self, limit: int) -> None:
        """Stands in for sys.setrecursionlimit()."""
        real_set_recursion_limit(min(limit, DEEPEST[self.style]))

    def fail(self, error: BaseException) -> NoReturn:
        """Prints the traceback without this file's frames, and ends."""
        real_set_recursion_limit(sys.getrecursionlimit() + 100)
        import linecache
        import traceback

        name = self.code.co_filename
        linecache.cache[name] = (0, None, self.text.splitlines(True), name)
        report = traceback.TracebackException.from_exception(error, limit=-8)
        report.stack[:] = [
            frame for frame in report.stack if frame.filename != "malpan_run.py"
        ]
        text = "".join(report.format())
        os.write(2, text.replace("InputWanted", "EOFError").encode(errors="replace"))
        if isinstance(error, InputWanted):
            tell("note reads-input")
        leave(1)

    def call(self) -> NoReturn:
        """Calls solution() on the case, reports what it returns, and ends."""
        sys.settrace(None)
        function: Any = getattr(self.module, "solution", None)
        try:
            answer = function(*self.arguments)
        except SystemExit as request:
            leave(request.code if isinstance(request.code, int) else 0)
        except BaseException as error:
            trace = error.__traceback__
            if isinstance(error, TypeError) and trace and not trace.tb_next:
                tell("note no-solution")
                leave(1)
            self.fail(error)
        if hasattr(answer, "__index__") and not hasattr(answer, "__len__"):
            answer = answer if isinstance(answer, bool) else answer.__index__()
        tell("returned " + repr(answer)[:200].replace("\n", " "))
        leave(0)

    def watch(self, frame: FrameType, _event: str, _argument: object) -> None:
        """Puts the case in place of the learner's first test call.

        Those calls would take time, and could leave globals dirty.
        """
        if frame.f_code is self.last_definition:
            self.call()

    def run_function(self) -> NoReturn:
        """Reads the position, loads the module and calls solution()."""
        lines = [list(map(int, line.split())) for line in sys.stdin]
        self.arguments = [lines[1:-2], lines[-2], lines[-1]]
        sys.stdin = no_input()
        if "solution" in self.code.co_names:
            sys.settrace(self.watch)
            try:
                exec(self.code, vars(self.module))
            except (InputWanted, SystemExit):
                # Both come from a test of the learner's, below the function.
                if not hasattr(self.module, "solution"):
                    raise
        self.call()

    def run(self) -> None:
        """Runs the solution as if Python had been started on it."""
        site.setquit()
        builtins.open = io.open = self.open
        setattr(sys, "setrecursionlimit", self.set_recursion_limit)
        # A folder on the learner's computer, which only held the input.
        setattr(os, "chdir", lambda path: None)
        sys.modules[self.module.__name__] = self.module
        sys.argv = [str(self.module.__file__)]
        try:
            if self.style == "function":
                self.run_function()
            exec(self.code, vars(self.module))
        except Exception as error:
            self.fail(error)


if __name__ == "__main__":
    Solution(sys.argv[1]).run()
