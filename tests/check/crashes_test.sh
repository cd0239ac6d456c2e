# Crashes and compile errors are shown in the learner's own terms: their file and their lines.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

# fails VERDICT FIXTURE OLD NEW PLACE WORDS: in PLACE, %s is the file and %d the line that was NEW.
fails() {
    local file="내 풀이.${2##*.}" place
    derive "$2" "$file" "$3" "$4"
    check "$1" "${2%.*}" "$file"
    # shellcheck disable=SC2059
    printf -v place "$5" "$file" "$(line_of "$4" "$file")"
    expect_in_detail "$place"
    expect_in_detail "$6"
    expect "malpan's own files should not show" lacks "$(field .detail)" malpan
    expect_json .mistakes '[]'
}

fails RE newgame2.c 'height[r][c] = level;' 'height[r][c] = level; if (count == 3) *(volatile int *)0 = 1;' \
    'at move (%s:%d' 'null pointer'
expect_true_counterexample
fails RE newgame2.cpp 'if (red) rev' 'if (from.size() == 3) from.at(7); if (red) rev' \
    'at carry (%s:%d' out_of_range
fails RE platforms.cpp 'if (!alive(to))' 'if (to.first < 0 || !B[to.first][to.second])' \
    'at play (%s:%d' Assertion
fails RE platforms.py '0 <= nr < len(board) and' '0 <= nr and' 'File "%s", line %d' IndexError
fails RE platforms.java 'nx >= b.length' 'nx > b.length' 'turn(%s:%d)' ArrayIndexOutOfBounds
fails RE platforms.js ']?.[next' '][next' 'at go (%s:%d:' TypeError
expect "no frame should lie past the end of the file" lacks "$(field .detail)" anonymous

# Reading past an array need not crash. The sanitizers find it behind the wrong answer.
fails WA newgame2.c 'if (color[nr][nc] == 1)' 'if (color[nr][nc + 14] == 1)' '%s:%d' 'out of bounds'
expect_json .notes '["sanitized"]'
run malpan check newgame2 '내 풀이.c' --shrink-time 0
expect_in_out 'out of bounds'
expect_in_out 'The right game goes like this'

run malpan check newgame2 --run 'kill -s FPE $$' --shrink-time 0
expect_in_out 'killed by SIGFPE'

# ---- Recursion without end ----

derive platforms.py deep.py 'DIRS =' 'import sys; sys.setrecursionlimit(10 ** 6); DIRS =' \
    'board[r][c] = 0' 'pass'
check RE platforms deep.py --shrink-time 0
expect_json .notes '["recursion-cap","recursion"]'
expect_in_detail "line $(line_of 'they_win, moves' deep.py)"
expect "the traceback should be short" [ "$(field .detail | wc -l)" -lt 30 ]
derive platforms.c deep.c 'map[y][x] = 0;' ''
check RE platforms deep.c --shrink-time 0
expect_json .notes '["sanitized","recursion"]'
expect "the next step should be about the calls" contains "$(field .next)" 'each call'
derive platforms.java Deep.java 'b[x][y] = 0;' ''
derive platforms.js deep.js 'board[y][x] = 0;' ''
for file in Deep.java deep.js; do
    check RE platforms $file --shrink-time 0
    expect_notes recursion
done

# ---- Nothing to run ----

fails CE newgame2.c 'level = 0, b' 'level = 0 b' '%s:%d:' error
expect_json '[.cases, .counterexample]' '[0,null]'
fails CE platforms.cpp 'B = board;' 'B = bored;' '%s:%d:' bored
fails CE platforms.py 'r, c = me' 'r, c = = me' 'File "%s", line %d' SyntaxError
fails CE platforms.java 'result = 0;' 'result = "";' '%s:%d:' 'incompatible types'
fails CE platforms.js 'const go =' 'const go' '%s:%d' SyntaxError

# refused GAME FILE NOTES
refused() {
    check CE "$1" "$2"
    expect_equal "$(field '.notes | join(" ")')" "$3"
}
touch helper.h helper.py
derive newgame2.c two-files.c '<stdio.h>' '"helper.h"'
refused newgame2 two-files.c one-file
derive newgame2.py two-files.py 'import sys' 'import sys, helper'
check RE newgame2 two-files.py --shrink-time 0
expect_json .notes '["one-file"]'
: >empty.py
refused newgame2 empty.py empty
refused platforms "$fixtures/right/newgame2.py" 'no-solution for-newgame'
expect_in_detail 'def solution(board, aloc, bloc)'
derive platforms.py two.py 'solution(board, aloc, bloc)' 'solution(board, aloc)'
refused platforms two.py no-solution
derive platforms.c other.c 'int solution(int** board,' 'int solution(int* board,'
refused platforms other.c no-solution
refused newgame2 "$fixtures/right/platforms.c" 'no-main for-platforms'
refused newgame2 "$fixtures/right/platforms.java" 'no-main for-platforms'
