"""Runs a Python solution, as malpan_prepare.py compiled it.

Usage: run.pyc [mutants] program|function [shallow] [unforked]. It keeps to
languages/protocol.h, and when warm it forks for each case, if it can and may. It imports
little, and runs under -S: what site.py does can take longer than a case.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import marshal
import os
import site
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, Callable, NoReturn

INPUT = os.environ["MALPAN_INPUT"]
EVENTS = os.environ["MALPAN_EVENTS"]
STACK_BYTES = 255 << 20  # Windows allows no more
# Where no solution recurses deeply. Each is reached long before memory runs out.
DEEPEST = {"program": 50_000, "function": 10_000}
# Slow to import, and as good as new after a fork.
SHARED_MODULES = {
    "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq",
    "itertools", "math", "operator", "pathlib", "pprint", "queue", "random", "re",
    "string", "threading", "typing",
}

real_open = open
real_change_folder = os.chdir
real_get_recursion_limit = sys.getrecursionlimit
real_set_recursion_limit = sys.setrecursionlimit


def tell(line: str) -> None:
    """Sends malpan an event: a note's id, or what solution() returned."""
    with real_open(EVENTS, "ab", buffering=0) as events:
        events.write(line.encode(errors="replace") + b"\n")


def leave(status: int) -> NoReturn:
    """Ends the process from anywhere, even under a bare `except:`."""
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    os._exit(status)


def make_tick(most: int, traces: bool) -> Callable[[int], None]:
    """Returns what a mutant calls at each round of a loop, and in each function."""
    ticks, next_told = 0, 1024
    reached: set[int] = set()

    def tick(site: int) -> None:
        nonlocal ticks, next_told
        ticks += 1
        if traces and site not in reached:
            reached.add(site)
            tell(f"reached {site}")
        if ticks == next_told:
            tell(f"ticks {ticks}")
            next_told *= 2
            reached.clear()
        if ticks >= most:
            leave(1)

    return tick


def plain_path(path: str) -> str:
    """Whole, and in one spelling on any system."""
    return os.path.normcase(os.path.abspath(path)).replace(os.sep, "/")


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


def read_value(tokens: list[str], at: int) -> tuple[Any, int]:
    """The value that begins at that token, and where the next one does."""
    token, at = tokens[at], at + 1
    if token[0] == '"':
        return bytes.fromhex(token[1:]).decode(errors="replace"), at
    if token in ("true", "false"):
        return token == "true", at
    if token[0] != "[":
        return float(token) if "." in token or "e" in token else int(token), at
    count = int(token[1:])
    if count and tokens[at][0] not in '["':
        try:
            return list(map(int, tokens[at:at + count])), at + count
        except ValueError:
            pass
    items = []
    for _ in range(count):
        item, at = read_value(tokens, at)
        items.append(item)
    return items, at


def spell(value: Any, depth: int = 0) -> str:
    """As repr() would, if every list and number were of a built-in type."""
    if isinstance(value, (list, tuple)):
        # Nor may a list that holds itself go on for ever.
        if depth > 8:
            raise RecursionError
        return "[" + ", ".join([spell(item, depth + 1) for item in value]) + "]"
    if isinstance(value, (float, str)):
        return repr(float(value) if isinstance(value, float) else str(value))
    if hasattr(value, "__index__") and not hasattr(value, "__len__"):
        value = value if isinstance(value, bool) else value.__index__()
    return repr(value).replace("\n", " ")


class Solution:
    """The learner's code, and the module that it runs in."""

    def __init__(self) -> None:
        style = "function" if "function" in sys.argv else "program"
        self.deepest = DEEPEST[style] if "shallow" in sys.argv else sys.maxsize
        self.folder = os.path.dirname(os.path.abspath(sys.argv[0]))
        self.code: CodeType
        self.text: str
        self.choosing: CodeType  # malpan_choices.py
        with open(os.path.join(self.folder, "solution.code"), "rb") as compiled:
            self.code, self.text, self.choosing, sys.path[:] = marshal.load(compiled)
        self.style = style
        self.is_mutant = "mutants" in sys.argv
        self.module = type(sys)("__main__" if style == "program" else "solution")
        self.module.__file__ = os.path.abspath("solution.py")
        self.command_line = [self.module.__file__]
        self.arguments: list[Any] = []
        self.last_definition: object = None
        self.tracer: Any = None
        self.as_written = False
        self.own_depth = 0  # of the calls that lead to the learner's code

    def read(self, name: str) -> str:
        """A file of the build."""
        with real_open(os.path.join(self.folder, name), encoding="utf-8") as file:
            return file.read()

    def take_order(self) -> None:
        """Puts a mutant in the place of the solution, if it names one."""
        order = self.read(os.environ["MALPAN_ORDER"]).split("\n")
        self.as_written = "as-written" in order
        for kind, _, text in (line.partition(" ") for line in order):
            if kind == "argument":
                self.command_line.append(text)
            elif kind == "choices":
                choosing: dict[str, Any] = {"__name__": "malpan_choices"}
                exec(self.choosing, choosing)
                choosing["supply"](text, tell)
        if not self.is_mutant:
            return
        # A request to watch variables has many lines.
        whole = "\n".join(line for line in order if line != "as-written")
        build, mutant, ticks, _, request = whole.split(" ", 4)
        self.text = self.read(f"mutant-{build}-{mutant}.py")
        self.code = compile(self.text, self.code.co_filename, "exec", dont_inherit=True)
        setattr(builtins, "malpan_tick", make_tick(int(ticks), request.strip() == "trace"))
        if request.strip() not in ("", "trace"):
            watching: dict[str, Any] = {"__name__": "malpan_watch"}
            exec(self.read("malpan_watch.py"), watching)
            self.tracer = watching["Tracer"](self.code.co_filename, tell, request)

    def open(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        """Stands in for open(), and gives the case for an input file."""
        if sys.platform == "win32" and str(file).replace(os.sep, "/") == "/dev/stdin":
            return no_input() if self.style == "function" else real_open(INPUT, mode, *more)
        if not isinstance(file, int) and "r" in mode and not self.as_written:
            path = plain_path(os.fsdecode(file))
            system = ("/dev/", "/proc/", "/sys/", plain_path(sys.base_prefix + "/lib"))
            written = path.startswith(plain_path(".")) and os.path.isfile(path)
            if not (written or path.startswith(system) or "-packages/" in path):
                if self.style == "function":
                    return no_input()
                tell("note reads-file")
                # Older versions of pathlib pass one, which opens the path that they hold.
                named.pop("opener", None)
                file = INPUT
        return real_open(file, mode, *more, **named)

    def set_recursion_limit(self, limit: int) -> None:
        """Stands in for sys.setrecursionlimit(), and refuses the numbers that it does."""
        if not 0 < limit < 2**31:
            real_set_recursion_limit(limit)
        real_set_recursion_limit(min(min(limit, self.deepest) + self.own_depth, 2**31 - 1))

    def get_recursion_limit(self) -> int:
        """Stands in for sys.getrecursionlimit()."""
        return real_get_recursion_limit() - self.own_depth

    def change_folder(self, path: Any) -> None:
        """Stands in for os.chdir(). It was a folder on the learner's computer, with the input."""
        if self.as_written:
            real_change_folder(path)
        else:
            tell("note reads-file")

    def describe(self, error: BaseException) -> str:
        """The traceback, without this file's frames."""
        import linecache
        import traceback

        name = self.code.co_filename
        linecache.cache[name] = (0, None, self.text.splitlines(True), name)
        report = traceback.TracebackException.from_exception(error, limit=-8)
        report.stack[:] = [
            frame for frame in report.stack if frame.filename != "malpan_run.py"
        ]
        return "".join(report.format())

    def summarize(self, error: BaseException) -> str:
        """Only its kind, and the learner's line."""
        name, line, trace = self.code.co_filename, 0, error.__traceback__
        while trace:
            line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == name else line
            trace = trace.tb_next
        return f'File "{name}", line {line}\n{type(error).__name__}\n'

    def fail(self, error: BaseException) -> NoReturn:
        """Tells of an exception that nothing caught, and ends."""
        if self.tracer:
            self.tracer.finish()
        limit = self.get_recursion_limit()
        self.own_depth += 100
        self.set_recursion_limit(limit)
        if isinstance(error, RecursionError) and limit == self.deepest:
            tell("note recursion-cap")
        # Nobody reads a mutant's traceback, which takes longer to make than most cases do.
        text = self.summarize(error) if self.is_mutant else self.describe(error)
        os.write(2, text.replace("InputWanted", "EOFError").encode(errors="replace"))
        if isinstance(error, InputWanted):
            tell("note reads-input")
        leave(1)

    def call(self) -> NoReturn:
        """Calls solution() on the case, reports what it returns, and ends."""
        sys.settrace(self.tracer)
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
        getattr(sys, "set_int_max_str_digits", int)(0)
        try:
            tell("returned " + spell(answer))
        except RecursionError:
            tell("returned [...]")
        leave(0)

    def watch(self, frame: FrameType, _event: str, _argument: object) -> None:
        """Puts the case in place of the learner's first test call.

        Those calls would take time, and could leave globals dirty.
        """
        if frame.f_code is self.last_definition:
            while frame.f_back and frame.f_code is not self.code:
                frame = frame.f_back
            tell(f"note test-call {frame.f_lineno}")
            self.call()

    def run_function(self) -> NoReturn:
        """Reads the arguments, loads the module and calls solution()."""
        self.arguments = read_value(sys.stdin.read().split(), 0)[0]
        sys.stdin = no_input()
        # A file may keep earlier attempts above the one that counts.
        for constant in self.code.co_consts:
            if getattr(constant, "co_name", None) == "solution":
                self.last_definition = constant
        if "solution" in self.code.co_names:
            sys.settrace(None if self.as_written else self.watch)
            try:
                exec(self.code, vars(self.module))
            except (InputWanted, SystemExit) as error:
                # Both come from a test of the learner's, below the function.
                if self.as_written or not hasattr(self.module, "solution"):
                    raise
                trace: Any = error.__traceback__
                tell(f"note test-call {trace.tb_next.tb_lineno}")
        self.call()

    def run(self) -> None:
        """Runs the solution as if Python had been started on it."""
        self.take_order()
        frame: FrameType | None = sys._getframe()
        self.own_depth = 1  # for exec
        while frame:
            frame, self.own_depth = frame.f_back, self.own_depth + 1
        self.set_recursion_limit(real_get_recursion_limit())
        site.setquit()
        builtins.open = io.open = self.open
        setattr(sys, "setrecursionlimit", self.set_recursion_limit)
        setattr(sys, "getrecursionlimit", self.get_recursion_limit)
        setattr(os, "chdir", self.change_folder)
        sys.modules[self.module.__name__] = self.module
        sys.argv = self.command_line
        try:
            if self.style == "function":
                self.run_function()
            sys.settrace(self.tracer)
            exec(self.code, vars(self.module))
        except Exception as error:
            self.fail(error)


def fork_for_each_case(code: CodeType) -> None:
    """Returns in a new child for each case, which then ends as any program does."""
    for name in SHARED_MODULES.intersection(code.co_names):
        __import__(name)
    start = os.open(os.environ["MALPAN_START"], os.O_RDONLY)
    finish = os.open(os.environ["MALPAN_FINISH"], os.O_WRONLY)
    memory_unit = 1 if sys.platform == "darwin" else 1024
    # A child's collector would otherwise touch, and so copy, every page.
    getattr(gc, "freeze", gc.collect)()
    while os.read(start, 1):
        child = os.fork()
        if child == 0:
            os.lseek(0, 0, os.SEEK_SET)
            return
        _, status, usage = os.wait4(child, 0)
        ending = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        os.write(finish, b"%d %d\n" % (ending, usage.ru_maxrss * memory_unit))
        if ending == 1:
            # More will crash, and this import would be most of the time of each.
            __import__("traceback")
    os._exit(0)


def run_and_leave(solution: Solution) -> NoReturn:
    """Ends as Python would, but for taking itself apart, which is half of a case's time."""
    status = 0
    try:
        solution.run()
    except SystemExit as request:
        if not isinstance(request.code, (int, type(None))):
            raise
        status = request.code or 0
    if "threading" in sys.modules:
        getattr(sys.modules["threading"], "_shutdown")()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__):
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    # This writes out the files that it left open.
    sys.stdout = sys.__stdout__
    vars(solution.module).clear()
    gc.collect()
    leave(status & 0xFF)


def serve_without_fork(first: Solution) -> Callable[[], None]:
    """Returns what runs all the cases in this process."""
    warm: dict[str, Any] = {"__name__": "malpan_warm"}
    exec(first.read("malpan_warm.py"), warm)
    serve: Callable[[Callable[[], None]], None] = warm["serve"]
    return lambda: serve(lambda: Solution().run())


def has_deep_stack() -> bool:
    """macOS and Windows cap the main thread's stack, and WSL 1 takes no notice of its limit."""
    if sys.platform == "emscripten":
        return True  # A browser has no thread with a deeper one.
    if sys.platform == "win32":
        return False
    import resource

    limit = resource.getrlimit(resource.RLIMIT_STACK)[0]
    return not 0 <= limit < STACK_BYTES and "Microsoft" not in os.uname().release


def run_on_new_stack(work: Callable[[], None]) -> None:
    """A thread can have a stack of any size."""
    import threading

    endings: list[BaseException] = []

    def guarded() -> None:
        try:
            work()
        except BaseException as ending:
            endings.append(ending)

    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=guarded)
    thread.start()
    thread.join()
    if endings:
        raise endings[0]


def main() -> None:
    """Runs one case, in this process or in each of its children."""
    solution = Solution()
    deep = has_deep_stack()
    work = solution.run
    if "MALPAN_START" in os.environ and hasattr(os, "fork") and "unforked" not in sys.argv:
        fork_for_each_case(solution.code)
        if deep:
            run_and_leave(solution)
    elif "MALPAN_START" in os.environ:
        work = serve_without_fork(solution)
    if deep:
        work()
    else:
        run_on_new_stack(work)


if __name__ == "__main__":
    main()
