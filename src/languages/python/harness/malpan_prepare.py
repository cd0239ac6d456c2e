"""Compiles a Python solution, and malpan_run.py, once for all cases.

Usage: malpan_prepare.py SOLUTION. Prints the interpreter's own path: the python3
on the PATH is often a version manager's script, which is slow to start.
"""

import marshal
import py_compile
import sys
import traceback


def main(path: str) -> int:
    """Leaves solution.code and run.pyc in the working folder."""
    with open(path, encoding="utf-8") as source:
        text = source.read()
    try:
        # A name that is no file's keeps Python from reading the file again,
        # in an encoding that it may declare but no longer has.
        code = compile(text, f"<{path}>", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError) as error:
        lines = traceback.format_exception_only(type(error), error)
        sys.stderr.write("".join(lines))
        return 1
    with open("solution.code", "wb") as compiled:
        marshal.dump((code, text, sys.path[1:]), compiled)
    py_compile.compile("malpan_run.py", "run.pyc", doraise=True)
    print(sys.executable)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
