# What a check says about this very program. The time is ample, so a busy machine changes nothing.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

# mends VERDICT FIXTURE RIGHT WRONG [RIGHT WRONG]: the fix must give back the fixture.
mends() {
    local file=slip.${2##*.} before
    derive "$2" "$file" "${@:3}"
    before=$(cksum "$file")
    check "$1" "${2%.*}" "$file" --find-time 200 --time-limit 2
    expect_fix "$file" "$fixtures/right/$2"
    expect_equal "$(cksum "$file")" "$before"
    expect_json '.findings | length <= 3' true
}

# ---- A fix, in each language ----

mends WA newgame2.c 'turn <= 1000' 'turn < 1000'
expect "it should be put in a sentence" contains "$(finding fix text)" \
    "Line $(line_of 'turn < 1000' slip.c): with \`turn <= 1000\` in place of \`turn < 1000\`, it passes all"
expect_json .mistakes '["stops-before-turn-1000"]'
mends WA platforms.cpp 'min(best' 'max(best'
# No detour reaches what is outside a function, so this mutant is compiled whole.
mends WA newgame2.cpp '{0, 0, -1, 1}' '{0, 0, 1, -1}'
mends RE platforms.java 'nx >= b.length' 'nx > b.length'
expect_equal "$(finding error line)" "$(finding fix line)"
mends WA platforms.py '
            board[r][c] = 1' ''
mends WA newgame2.js '>= 4' '> 4' 'turn <= 1000' 'turn < 1000'

# Only the mutants are held up, as when a machine becomes busy in the middle of a check.
derive newgame2.js stalled.js '>= 4' '> 4'
sed -i '1i if (process.env.MALPAN_ORDER) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);' stalled.js
check WA newgame2 stalled.js --find-time 200
expect_equal "$(finding fix line)" "$(line_of '> 4' stalled.js)"

# ---- A loop without end ----

# spins FIXTURE OLD NEW LOOP
spins() {
    derive "$1" "spin.${1##*.}" "$2" "$3"
    check TLE "${1%.*}" "spin.${1##*.}" --time-limit 1 --shrink-time 0 --find-time 200
    expect_equal "$(finding loop line)" "$(line_of "$4" "spin.${1##*.}")"
}
spins newgame2.c 'int play(void) {' 'int play(void) {
    while (k > 0) flip(row, 2);' 'while (k > 0)'
spins newgame2.py 'for turn in range(1, 1001):' 'for _ in range(2):
  while K:
    pass
for turn in range(1, 1001):' 'while K'
spins platforms.js '  return go(' '  for (;;) go(aloc, bloc);
  return go(' 'for (;;)'
spins newgame2.java 'info = new' '
    while (N > 0) { K = N; }
    info = new' 'while (N > 0)'

# ---- Python's variables ----

derive newgame2.py red.py 'if color[nx][ny] == 1' 'if color[x][y] == 1'
check WA newgame2 red.py --find-time 200
expect "it should name the stack" contains "$(finding variable text)" '`cells['
expect_equal "$(finding variable line)" "$(line_of 'cells[nx][ny] +=' red.py)"
# All that this one holds is right, to the end.
derive newgame2.py late.py 'print(turn)' 'print(turn + (N == 5))'
check WA newgame2 late.py --find-time 200
expect_equal "$(finding variable text)" ''

# ---- From outside, with --run too ----

derive platforms.c square.c 'nx >= cols' 'nx >= cols || nx >= rows'
cat >>square.c <<'END'
#include <stdio.h>
#include <string.h>
int main(void) {
    static int cells[5][5], at[4], *rows[5], count, width, places;
    char line[200], *end = strstr(fgets(line, sizeof line, stdin), "]]");
    for (char *c = line; *c; c++) {
        if (*c >= '0' && *c <= '9') *(c < end ? &cells[count][width++] : &at[places++]) = *c - '0';
        if (*c == ']' && c <= end) rows[count] = cells[count], count++, width *= c == end;
    }
    fprintf(stderr, "%d rows\n", count);
    printf("%d\n", solution(rows, count, width, at, 2, at + 2, 2));
}
END
cc -w -o square square.c
check WA platforms --run ./square --find-time 200
expect "the failures are on wide boards" contains "$(finding pattern text)" 'more columns than rows'
expect_equal "$(finding printed detail)" '1 rows'

derive platforms.py last.py 'max(losses)' 'losses[len(losses) // 2]' '    return search(b' '    print("start", aloc)
    return search(b'
check WA platforms last.py --find-time 200
expect "each move should be right" contains "$(finding minimax text)" 'right every time. A loses'
expect_equal "$(finding minimax detail | grep -cvE ': ([0-9]+) by the rules, \1 by the program$')" 0
expect "its own prints should be shown" contains "$(finding printed detail)" 'start ['

# In landgrab the game after one move is no input, so it is asked about those after two.
check WA landgrab "$MALPAN_SOURCE/examples/wrong/landgrab.py" --find-time 200
expect "the rule should be landgrab's" contains "$(finding minimax text)" 'A hurries'

# ---- When there is nothing to find ----

check AC newgame2 "$fixtures/right/newgame2.c" --find-time 200
expect_json .findings '[]'
run malpan check newgame2 red.py --diagnose-time 0 --json
expect_json .findings '[]'
derive newgame2.py erratic.py 'print(turn)' 'print(turn + __import__("os").urandom(1)[0])'
check WA newgame2 erratic.py --find-time 200 --shrink-time 0
expect_equal "$(finding fix text)" ''
expect_json .search.end '"varies"'

# ---- The machine's load changes nothing, and the clock is only a watchdog ----

derive newgame2.c load.c 'turn <= 1000' 'turn < 1000'
report_with() { malpan check newgame2 load.c --json --count 10 --threads "$1" | jq 'del(.seconds, .slowest, .memory)'; }
report_with 1 >alone
report_with 7 >crowded &
report_with 2 >beside
wait $!
expect "there should be a fix to compare" grep -q '"fix"' alone
expect "more workers should give the same report" diff alone crowded
expect "a busy machine should give the same report" diff alone beside

run malpan check newgame2 load.c --count 10 --find-time 0.000001
says '--find-time'
check WA newgame2 load.c --find-time 0.000001
expect_json '[.search.end, [.findings[] | select(.kind == "fix")]]' '["clock",[]]'
check WA newgame2 --run 'echo 7' --find-time 200
expect_json .search.end '"no-source"'

# ---- The verdict comes first, and Ctrl-C keeps it ----

derive newgame2.py hard.py 'print(turn)' 'print(turn * turn % 7)'
set -m
"$MALPAN" check newgame2 hard.py --find-time 1000 >early &
set +m
expect "the counterexample should come while the search goes on" soon grep -q '^Expected' early
kill -INT $!
wait $!
expect_equal "$(grep -c '^WA\|^Next:' early)" 2
