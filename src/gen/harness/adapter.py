"""Runs a program that speaks as testlib's do, and speaks as a problem package's must.

    validator < INPUT                         is    validator < INPUT
    checker INPUT ANSWER FEEDBACK/ < OUTPUT   is    checker INPUT OUTPUT ANSWER
"""

import os
import sys


def adapt(is_checker: bool, source: bytes) -> None:
    """Ends with 42 for yes and 43 for no. A checker that crashes says neither."""
    if is_checker:
        input_path, answer_path, feedback = sys.argv[1:4]
        sys.argv[1:] = [input_path, "/dev/stdin", answer_path]
        message = os.path.join(feedback, "judgemessage.txt")
        sys.stdout = sys.stderr = open(message, "w", encoding="utf-8")
    status: object = 0
    try:
        exec(compile(source.decode("utf-8"), "original.py", "exec"), {"__name__": "__main__"})
    except SystemExit as request:
        status = request.code or 0
    except Exception:
        if is_checker:
            raise
        status = 1
    sys.exit(42 if status in (0, 42) else 1 if is_checker and status == 3 else 43)
