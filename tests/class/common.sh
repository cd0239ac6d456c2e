# Sourced by the tests of a class's download. The problem `sum` adds two numbers, and has four cases.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

mkdir sum
add_case() { echo "$2 $3" >"sum/$1.in" && echo $(($2 + $3)) >"sum/$1.out"; }
add_case 1 1 2
add_case 2 -5 3
add_case 3 0 0
add_case 4 71717 -82828

# The first is right, the second fails two cases, and the third three.
export right=$'a, b = map(int, input().split())\nprint(a + b)\n'
export absolute=$'a, b = map(int, input().split())\nprint(abs(a + b))\n'
export minus=$'a, b = map(int, input().split())\nprint(a - b)\n'

# make_zip FILE: standard input is a Python dictionary, as tests/class/make_zip.py describes.
make_zip() { python3 "$MALPAN_SOURCE/tests/class/make_zip.py" "$1"; }

# mark ARGUMENT...: checks a class against `sum`, as JSON in $out.
mark() { run malpan check sum --json --find-time 0 "$@"; }

# expect_scores TEXT: each row as NAME=PASSED, or NAME=none, with a space between.
expect_scores() { expect_equal "$(field '"\(.student)=\(.score.passed // "none")"' | paste -sd' ')" "$1"; }

# expect_said NAME WORDS: the row's remark, or why it was not checked, has the words.
expect_said() {
    expect "the row of $1 should say '$2'" \
        contains "$(jq -r --arg name "$1" 'select(.student == $name) | .error // .remark' <<<"$out")" "$2"
}

# page_data FILE: the JSON that a page is drawn from.
page_data() { grep -A1 '<script type="application/json" id="data">' "$1" | tail -1; }
