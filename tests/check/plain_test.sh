# A two-player game may be solved by a whole program, which reads the plain form. A function is still
# a function, whatever stands beside it. gen/package has right programs in C++ and Python.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

# Its first line is the board's size, and no line has anything but numbers.
expect_plain_counterexample() {
    expect_true_counterexample
    expect "the counterexample should be plain" lacks "$(<counterexample.in)" '['
    read -r rows _ <counterexample.in
    expect_equal "$(grep -c . counterexample.in)" $((rows + 3))
}

# ---- Programs. The Java one has a helper called solution. ----

passes platforms "$fixtures/plain/platforms.java" ''
passes platforms "$fixtures/plain/platforms.js" ''

derive ../plain/platforms.c slip.c 'nx >= C' 'nx >= C - 1'
check WA platforms slip.c --find-time 200 --save saved.in
expect_notes ''
expect_plain_counterexample
expect_equal "$(<saved.in)" "$(<counterexample.in)"
expect_json '.findings[0] | [.kind, .line]' "[\"fix\",$(line_of 'C - 1' slip.c)]"

check WA landgrab "$fixtures/plain/platforms.c"
expect_json .mistakes '["shared-tile-allowed","plays-to-win"]'

# It fails at once and has a 1000 in it, and yet it is no newgame.
derive ../plain/platforms.c more.c 'go(ay, ax, by, bx))' 'go(ay, ax, by, bx) + 1)'
check WA platforms more.c
expect_json '[.cases, .mistakes, .notes]' '[1,["move-off-by-one"],[]]'

echo 'print(len(eval(input())))' >brackets.py
check RE platforms brackets.py --diagnose-time 0 --shrink-time 0
expect_notes plain-input

# ---- Files that could be either ----

reading='rows, columns = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(rows)]
starts = [list(map(int, input().split())) for _ in "AB"]'
main="if __name__ == '__main__':
    ${reading//$'\n'/$'\n    '}
    print(solution(board, *starts))"

# A helper without parameters.
derive platforms.py helper.py 'def solution(board, aloc, bloc)' 'def answer(board, aloc, bloc)'
printf 'def solution():\n    %s\n    print(answer(board, *starts))\nsolution()\n' \
    "${reading//$'\n'/$'\n    '}" >>helper.py
passes platforms helper.py ''

# The function needs what the program reads: before it is defined, or into its globals.
{ echo "$reading" && cat "$fixtures/right/platforms.py"; } >early.py
echo 'print(solution(board, *starts))' >>early.py
passes platforms early.py ''
derive platforms.py globals.py 'len(board[0])' columns
echo "$main" >>globals.py
passes platforms globals.py ''

# A wrong function is reported as one, beside a faithful main or one that is right by chance.
derive platforms.py faithful.py 'bloc)[1]' 'bloc)[1] + 1'
{ cat faithful.py && printf 'if __name__ == "__main__":\n    input()\n    print(0)\n'; } >chance.py
echo "$main" >>faithful.py
for file in faithful.py chance.py; do
    check WA platforms $file
    expect_json '[.mistakes, .counterexample.input]' '[["move-off-by-one"],"[[1]], [0,0], [0,0]\n"]'
done

# Only --plain tries the main beside a right function.
{ cat "$fixtures/right/platforms.py" && echo "${main/\*starts/*starts[::-1]}"; } >swaps.py
passes platforms swaps.py ''
briefly WA platforms swaps.py --plain
expect_plain_counterexample

# ---- Any other language ----

briefly AC platforms --plain --run 'grep -v , | malpan solve platforms'
briefly WA platforms --plain --run 'echo 77'
expect_plain_counterexample
expect "the flag should be repeated" contains "$(field .reproduce)" ' --plain '
briefly AC newgame2 --plain --run 'malpan solve newgame2'
