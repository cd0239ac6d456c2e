"""Runs the calls in a transcript, and compares what they give with what it holds.

    contract.py TRANSCRIPT [--record]

`malpan` is taken from the PATH. A call is a line `KIND $ COMMAND`, then its exit status as `[N]`,
then its standard output. Other lines are blank or begin with #. The kinds are:

    bytes   the same bytes; a long output is kept as its SHA-256
    json    a value a line. Members may be added, and sentences may be worded anew
    check   as json, but the number of cases is free too, since the designed suite may grow
    status  only the exit status

--record writes in the results of the calls that have none yet. Run it with the released program.
"""

from __future__ import annotations

import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path

CALL = re.compile(r"^(bytes|json|check|status) \$ (.*)\n(?:\[(\d+)\]\n((?:[^#\n].*\n)*?))?"
                  r"(?=\Z|\n|#|\w+ \$ )", re.MULTILINE)
LONGEST_KEPT = 200
FREE_MEMBERS = {"json": {"text"}, "check": {"cases", "detail", "reproduce"}}


def run(kind: str, command: str) -> tuple[int, str]:
    done = subprocess.run(["bash", "-o", "pipefail", "-c", command], stdin=subprocess.DEVNULL,
                          capture_output=True, check=False)
    if kind == "bytes" and len(done.stdout) > LONGEST_KEPT:
        return done.returncode, hashlib.sha256(done.stdout).hexdigest() + "\n"
    return done.returncode, "" if kind == "status" else done.stdout.decode()


def keeps(new: object, old: object, free: set[str], name: str = "") -> bool:
    """Does the new value still say all that the old one did?"""
    if type(new) is not type(old):
        return False
    if name in free:
        return True
    if isinstance(new, dict) and isinstance(old, dict):
        return all(key in new and keeps(new[key], old[key], free, key) for key in old)
    if isinstance(new, list) and isinstance(old, list):
        if name == "notes":
            return all(note in new for note in old)
        return len(new) == len(old) and all(keeps(a, b, free) for a, b in zip(new, old))
    return new == old


def agrees(kind: str, output: str, recorded: str) -> bool:
    if kind not in FREE_MEMBERS:
        return output == recorded
    try:
        new, old = ([json.loads(line) for line in text.splitlines()] for text in (output, recorded))
    except json.JSONDecodeError:
        return False
    return keeps(new, old, FREE_MEMBERS[kind])


def with_result(call: re.Match[str]) -> str:
    if call[3] is not None:
        return call[0]
    status, output = run(call[1], call[2])
    return f"{call[0]}[{status}]\n{output}"


def main() -> int:
    path = Path(sys.argv[1])
    transcript = path.read_text(encoding="utf-8")
    if "--record" in sys.argv:
        path.write_text(CALL.sub(with_result, transcript), encoding="utf-8")
        return 0
    calls = CALL.findall(transcript)
    unread = [line for line in CALL.sub("", transcript).splitlines() if line and line[0] != "#"]
    faults = [f"not a call: {line}" for line in unread]
    for kind, command, recorded_status, recorded in calls:
        status, output = run(kind, command)
        if str(status) != recorded_status or not agrees(kind, output, recorded):
            faults.append(f"{command}\nwas [{recorded_status}] {recorded}\nis  [{status}] {output}")
    print(*faults, f"{len(calls)} calls, {len(faults)} faults", sep="\n")
    return 1 if faults or not calls else 0


if __name__ == "__main__":
    sys.exit(main())
