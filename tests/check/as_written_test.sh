# AC means that the file would pass as it is. An allowance turns no failure into a pass, and no pass
# into a failure. Where judges differ, there is a warning.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

expect_line_to_change() {
    expect_json '.findings[0] | [.kind, .line]' "[\"change\",$(line_of "$1" "$2")]"
}

# ---- A file of its own ----

derive newgame2.py needs.py 'input = sys' $'sys.stdin = open("input.txt")\ninput = sys'
right_but RE newgame2 needs.py reads-file
expect_line_to_change input.txt needs.py
expect_in_detail FileNotFoundError
run malpan check newgame2 needs.py --cases few-newgame2 --only-cases
says 'RE Every answer is right, but a judge would fail the file as it is'
expect "it should not be told to submit" lacks "$out" 'Submit it'

derive newgame2.py writes.py 'input = sys' $'sys.stdout = open("answer.txt", "w")\ninput = sys'
right_but WA newgame2 writes.py writes-file
expect_line_to_change answer.txt writes.py

derive newgame2.c three.c 'int main() {' 'int main() {
    freopen("error.txt", "w", stderr); fprintf(stderr, "reading\n");
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);'
right_but WA newgame2 three.c 'reads-file writes-file'
expect_line_to_change input.txt three.c

# The allowance still shows what is really wrong.
derive newgame2.py wrong.py 'input = sys' 'sys.stdin = open("input.txt"); input = sys' '>= 4' '== 4'
check WA newgame2 wrong.py
expect_json '[.mistakes, .notes, .answers_right]' '[["exactly-four"],["reads-file"],null]'

# One that looks for a file, and does without, never takes that way at a judge.
trying=('input = sys' 'try:
    sys.stdin = open("input.txt")
    print("local run")
except OSError:
    pass
input = sys')
derive newgame2.py tries.py "${trying[@]}"
passes newgame2 tries.py ''
derive newgame2.py tries.py "${trying[@]}" '>= 4' '== 4'
check WA newgame2 tries.py --find-time 100
expect_json '[.mistakes, .notes, .search.end]' '[["exactly-four"],[],"found"]'
derive newgame2.c tries.c 'int main() {' 'int main() { if (fopen("input.txt", "r")) puts("local");'
derive newgame2.js tries.js 'const input' \
    "try { require('fs').readFileSync('in.txt'); console.log('local'); } catch {} const input"
derive newgame2.java Main.java '        BufferedReader br' \
    'try { new FileReader("in.txt"); System.out.println("local"); } catch (IOException e) {} BufferedReader br'
for file in tries.c tries.js Main.java; do
    passes newgame2 $file ''
done

# ---- A test call ----

derive platforms.py dirty.py 'def solution(board, aloc, bloc):' \
    $'total = 0\ndef solution(board, aloc, bloc):\n    global total' \
    'return search(board, aloc, bloc)[1]' $'total += search(board, aloc, bloc)[1]\n    return total'
echo 'print(solution([[1, 1, 1]], [0, 0], [0, 2]))' >>dirty.py
right_but WA platforms dirty.py test-call
expect_line_to_change 'print(solution' dirty.py
derive platforms.js dirty.js 'function solution(' 'let total = 0;
function solution(board, aloc, bloc) { return total += count(board, aloc, bloc); }
function count('
echo 'console.log(solution([[1, 1, 1]], [0, 0], [0, 2]));' >>dirty.js
right_but WA platforms dirty.js test-call
expect_line_to_change 'console.log(solution' dirty.js

for ending in py js; do
    derive platforms.$ending harmless.$ending
    echo 'solution([[1, 1, 1]], [0, 0], [0, 2])' >>harmless.$ending
    passes platforms harmless.$ending ''
done
# Here it is skipping the call that would do harm.
derive platforms.py late.py 'def search' $'try:\n    def solution(board, aloc, bloc):
        return search(board, aloc, bloc)[1]\n    solution([[1]], [0, 0], [0, 0])\nexcept NameError:
    pass\ndef search' $'\ndef solution(' $'\ndef unused('
passes platforms late.py ''

# ---- What is only here ----

derive newgame2.js status.js 'console.log(game());' \
    'const answer = game(); console.log(answer); if (answer < 0) process.exit("none");'
of_node=$(node -e 'process.exit("none")' 2>/dev/null; echo $?)
check "$([ "$of_node" = 0 ] && echo AC || echo RE)" newgame2 status.js --shrink-time 0 --diagnose-time 0

python3 -m venv --without-pip venv
packages=$(venv/bin/python3 -c 'import site; print(site.getsitepackages()[0])')
touch "$packages/mine.py" "$packages/numpy.py"
derive newgame2.py private.py 'import sys' 'import sys, mine'
PATH=$PWD/venv/bin:$PATH briefly RE newgame2 private.py
expect_notes one-file
derive newgame2.py numeric.py 'import sys' 'import sys, numpy'
PATH=$PWD/venv/bin:$PATH passes newgame2 numeric.py package

derive newgame2.py huge.py 'import sys' 'import sys; sys.setrecursionlimit(10 ** 10)'
briefly RE newgame2 huge.py
expect_in_detail OverflowError

derive newgame2.cpp library.cpp '<algorithm>' $'<algorithm>\n#include <atcoder/dsu>'
briefly CE newgame2 library.cpp
expect_notes one-file

# ---- Where judges differ ----

# warns FIXTURE NOTE OLD NEW: NEW is on the line that the warning names.
warns() {
    derive "$1" "Main.${1#*.}" "$3" "$4"
    briefly AC newgame2 "Main.${1#*.}"
    expect_json '[.warnings[] | .id, .line]' "[\"$2\",$(line_of "${4%%$'\n'*}" "Main.${1#*.}")]"
    expect "it should not be told to submit" lacks "$(field .next)" 'ubmit it'
}
for line in 'from functools import cache' 'import math; math.lcm(2, 3)' '"ab".removeprefix("a")' \
    'seen: list[int] = []' 'def unused(x: dict[int, int]): pass' 'from math import *; lcm(2, 3)'; do
    warns newgame2.py newer-version 'import sys' "$line # newer"$'\nimport sys'
done
derive newgame2.py own.py 'horse = []' $'from math import *\ndef lcm(a, b): pass\ncache = horse = []'
passes newgame2 own.py ''
warns newgame2.java newer-version 'static int simulate' 'record Cell(int r, int c) {} static int simulate'
warns newgame2.java newer-version 'info = new' 'java.util.stream.Stream.of(1).toList(); info = new'
warns newgame2.js newer-version 'const D =' '[1].findLast(Boolean); const D ='
warns newgame2.cpp allowances 'int main() {' 'int main() { char8_t unused;'
warns newgame2.java java-main 'class Main' 'class Solution'
run malpan check newgame2 Main.java --cases few-newgame2 --only-cases --html warned.html
says 'Passed all 6 cases, with a warning'
says 'Warning: A judge expects a class called Main'
expect "the page should have it too" contains "$(<warned.html)" '"warns":true'

# This is over the half second that a judge gave C, by the program's own processor time.
malpan gen newgame2 --seed 1 >one.in
derive newgame2.c slow.c '<stdio.h>' $'<stdio.h>\n#include <time.h>' \
    'int main() {' 'int main() { while (clock() < 0.6 * CLOCKS_PER_SEC) {}'
check AC newgame2 slow.c --cases one.in --only-cases --diagnose-time 0
expect_json '[.warnings[].id]' '["judge-time"]'

# ---- What a judge allows ----

# It leaves room for just so many calls as Python itself would.
deepest='def down(n): return n and down(n - 1)
sys.setrecursionlimit(1005); down(1002); assert sys.getrecursionlimit() == 1005
horse = []'
derive newgame2.py deep.py 'horse = []' "$deepest"
expect "Python should run it" python3 deep.py <one.in >/dev/null
passes newgame2 deep.py ''
derive newgame2.py deep.py 'horse = []' "${deepest/1002/1010}"
briefly RE newgame2 deep.py

derive newgame2.cpp deep.cpp 'int main() {' 'int down(int n) {
    volatile char room[1000]; room[0] = 0; return n ? down(n - 1) + room[0] : 0; }
int main() { volatile int unused = down(90000);'
passes newgame2 deep.cpp ''

derive newgame2.cpp names.cpp 'int main() {' 'int open, close, access;
int main() { open = close = access = 1; freopen("input.txt", "r", stdin);'
briefly WA newgame2 names.cpp
expect_json '[.answers_right, .notes]' '[true,["reads-file"]]'
derive platforms.cpp names.cpp 'int solution(' 'bool open[5][5]; int solution('
passes platforms names.cpp ''
