# Each sentence of a report is true of this program, and shows where to look.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

expect_place() { expect_json ".note_places[\"$1\"]" "$(jq -nc --argjson line "$2" --arg text "$3" '$ARGS.named')"; }

# ---- Characters that hide, or look like others ----

run malpan check newgame2 --run 'malpan solve newgame2 | sed "s/-/−/"' --diagnose-time 0 --shrink-time 0
says 'Expected: -1 Got: <U+2212>1'
says 'looks like another'
for ending in c py java js; do
    derive "newgame2.$ending" "pasted.$ending" '>= 4' '>= “4”'
    check CE newgame2 "pasted.$ending"
    expect_in_detail '<U+201C>4'
done
derive newgame2.c plain.c 'level = 0, b' 'level = 0 b'
run malpan check newgame2 plain.c
expect "a compiler's own quotes should not be spelt out" lacks "$out" '<U+'
name=$'a\xc2\x9b2J.py'
derive newgame2.py "$name" 'horse = []' 'horse = None'
run malpan check newgame2 "$name" --shrink-time 0 --find-time 0
says 'File "a<U+009B>2J.py", line'
expect "the name should not reach the terminal raw" lacks "$out" $'\xc2\x9b'

# ---- Right, but slow ----

run malpan check newgame2 --run 'sleep 1.4; malpan solve newgame2' --time-limit 1 --threads 1 --html slow.html
expect_status 1
says 'TLE Right but too slow on case 1: 1.'
expect "a right answer should not be shown as wrong" lacks "$out" 'Got:'
expect "nor on the page" lacks "$(<slow.html)" '"got":'

# ---- A result that varies ----

run malpan check newgame2 --threads 1 --json --trust --run \
    "echo >>runs; [ \$(wc -l <runs) = 9 ] && echo 0 || malpan solve newgame2"
expect_json '[.verdict, .cases, .notes, .counterexample.shrunk]' '["WA",9,["varies"],false]'

# ---- A diagnosis that is cut short ----

check WA newgame2 "$MALPAN_SOURCE/examples/learner.py" --diagnose-time 0.000001
expect_json '[.mistakes, .unfinished]' '[[],true]'
check WA newgame2 "$MALPAN_SOURCE/examples/learner.py" --diagnose-time 0
expect_json '[.mistakes, .unfinished]' '[[],null]'

set -m # so that a background job hears SIGINT
rm runs
malpan check newgame2 --threads 1 --trust >said --run "echo >>runs; [ \$(wc -l <runs) -lt 9 ] || sleep 60
    python3 '$MALPAN_SOURCE/examples/learner.py'" &
has_run_nine() { [ -f runs ] && [ "$(wc -l <runs)" = 9 ]; }
expect "the diagnosis should have begun" soon has_run_nine
kill -INT $!
wait $!
out=$(<said)
says 'WA Wrong answer on case 1'
says 'The diagnosis was cut short'
expect "it should not claim that nothing fits" lacks "$out" 'No known mistake'
set +m

# ---- A sanitizer's finding is not lost by shrinking ----

# It is wrong on every board, but outside its array only on large ones.
derive newgame2.c large.c 'play());' 'play() + 2000 + (*(volatile int *)&color[n + 7][0] & 0));'
malpan gen newgame2 --seed 1 --size 9 >large.in
check WA newgame2 large.c --cases large.in
expect_in_detail 'out of bounds'
expect_true_counterexample
expect "the counterexample should be one that shows it" [ "$(head -c 1 counterexample.in)" -ge 7 ]

# ---- What was found, and what is needed ----

# other FIXTURE OLD NEW LINE: LINE is what the note should quote.
other() {
    derive "$1" "other.${1#*.}" "$2" "$3"
    check CE platforms "other.${1#*.}"
    expect_notes no-solution
    expect_in_detail ' solution('
    expect_equal "$(field '.note_places["no-solution"].line')" "$(line_of "$3" "other.${1#*.}")"
}
other platforms.py 'def solution(' 'def my_solution('
other platforms.py 'solution(board, aloc, bloc)' 'solution(board, a_row, a_column, b_row, b_column)'
other platforms.js 'function solution(' 'const Solve = function ('
other platforms.java 'int solution(int[][] board,' 'int solution(int[][] board, int size,'
other platforms.cpp 'int solution(' 'int mySolution('
run malpan check platforms other.cpp
says "Line $(line_of mySolution other.cpp): int mySolution("

derive newgame2.java Main.java 'new InputStreamReader(System.in));' 'new FileReader("in.txt")) System.exit(1);'
check CE newgame2 Main.java
expect_in_detail "$(grep FileReader Main.java)"
derive newgame2.java Main.java 'public class Main {' 'public class Main extends Absent {'
check CE newgame2 Main.java
expect_in_detail $'Main.java:4: error: cannot find symbol\npublic class Main extends Absent {'
expect_in_detail '1 error'
derive newgame2.c void.c 'int main() {' 'void main() { absent = 1; return;'
check CE newgame2 void.c
expect_in_detail 'void main() { absent = 1; return;'

derive newgame2.cpp falls-off.cpp 'void carry' 'int carry'
right_but RE newgame2 falls-off.cpp missing-return
expect_place missing-return "$(line_of 'int carry' falls-off.cpp)" "$(grep 'int carry' falls-off.cpp)"
derive newgame2.c studio.c '<stdio.h>' '"stdafx.h"'
right_but CE newgame2 studio.c allowances
expect_place allowances 1 'stdafx.h: No such file or directory'
derive newgame2.c studio.c 'scanf("%d %d", &n' 'scanf_s("%d %d", &n'
right_but CE newgame2 studio.c allowances
expect "the note should name the function" contains "$(field .note_places.allowances.text)" scanf_s

# ---- The advice fits what went wrong ----

# advises NOTES NEXT ARGUMENTS...: NEXT is a part of the next step.
advises() {
    run malpan check newgame2 "${@:3}" --diagnose-time 0 --shrink-time 0 --json
    expect_equal "$(field '.notes | join(" ")')" "$1"
    expect "the next step should say '$2'" contains "$(field .next)" "$2"
}
advises extra-output 'one number and nothing else' --run 'malpan solve newgame2; echo 77'
advises exit-status 'exit status 0' --run 'echo turn 1 >&2; malpan solve newgame2; exit 1'
advises '' 'in a debugger' --run 'echo turn 1 >&2; exit 1'
advises '' 'the error shown above' --run 'echo IndexError >&2; exit 1'
advises 'asleep never-ended' 'after the answer' --run 'malpan solve newgame2; sleep 60' --time-limit 0.5
advises asleep 'a sleep' --run 'sleep 60' --time-limit 0.5
run malpan check newgame2 --run 'echo turn 1 >&2; exit 1' --diagnose-time 0 --shrink-time 0
says 'On standard error: turn 1'
derive newgame2.c putchar.c 'printf("%d\n", play())' 'putchar(play())'
advises character-code 'one number and nothing else' putchar.c

# A function for the other kind of game, with a call to try it out.
{ cat "$fixtures/right/platforms.py" && echo 'print(solution([[1]], [0, 0], [0, 0]))'; } >tried.py
advises for-platforms 'the right game' tried.py
derive platforms.java Solution.java 'class Solution {' \
    'class Solution { public static void main(String[] words) { System.out.println(0); }'
advises for-platforms 'the right game' Solution.java

# The limit that is named is the one that was passed.
run malpan check newgame2 --run 'head -c 70000000 /dev/zero >&2' --cases few-newgame2 --only-cases
says 'Over the limit of 64 MB for standard error and files'
