"""Asks a batch for one answer at a time, and then falls silent. Prints the answers and status."""

import sys
from subprocess import PIPE, Popen

command = [sys.argv[1], "solve", "platforms", "--batch", "--time-limit", "5"]
with Popen(command, 0, stdin=PIPE, stdout=PIPE, stderr=PIPE) as malpan:
    for question in (b"[[1,1]] [0,0] [0,1]\r\n", b"[[1,1],[1,1]] [0,0] [1,1]\r\n"):
        malpan.stdin.write(question)
        print(int(malpan.stdout.readline()), end=" ")
    print(malpan.wait(60), end="")
