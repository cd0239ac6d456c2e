# Sourced by the tests of `malpan check`.
# shellcheck shell=bash
# shellcheck source=tests/support/shell.sh
source "$MALPAN_SOURCE/tests/support/shell.sh"

fixtures=$MALPAN_SOURCE/tests/check/fixtures
export TMPDIR=$scratch/tmp
mkdir "$TMPDIR"

# derive FIXTURE FILE [OLD NEW]...: writes FILE as the right solution FIXTURE, with each OLD, which
# must be there, replaced once.
derive() {
    local text file=$2
    text=$(<"$fixtures/right/$1")
    shift 2
    while [ $# -gt 0 ]; do
        contains "$text" "$1" || expect "the source of $file should have '$1'" false
        text=${text/"$1"/"$2"}
        shift 2
    done
    printf '%s\n' "$text" >"$file"
}

# check VERDICT GAME ARGUMENT...: a check with few random cases, as JSON in $out.
check() {
    local verdict=$1
    shift
    run malpan check --json --count 10 --find-time 0 "$@"
    expect_json .verdict "\"$verdict\""
    expect_status "$([ "$verdict" = AC ] && echo 0 || echo 1)"
    expect_tidy
}

expect_tidy() { expect_equal "$(ls -A "$TMPDIR")" ""; }

# field FILTER: a string of the JSON in $out, without quotes.
field() { jq -r "$1" <<<"$out"; }

expect_in_detail() { expect "the detail should have '$1'" contains "$(field .detail)" "$1"; }

# line_of TEXT FILE: the number of the first line that has the text.
line_of() { grep -anF -m1 -- "$1" "$2" | cut -d: -f1; }

# The counterexample must be within the contest's limits, and have the answer that is claimed.
expect_true_counterexample() {
    field .counterexample.input >counterexample.in
    expect "the counterexample should be valid" \
        malpan validate "$(field .game)" counterexample.in >/dev/null
    expect_equal "$(malpan solve "$(field .game)" counterexample.in)" \
        "$(field .counterexample.expected)"
    expect "the program should have failed on it" \
        [ "$(field .counterexample.got)" != "$(field .counterexample.expected)" ]
}

# soon COMMAND...: it must come true within a minute.
soon() {
    for _ in {1..600}; do
        "$@" && return 0
        sleep 0.1
    done
    return 1
}

# briefly VERDICT GAME ARGUMENT...: a check of six cases, which is enough to show a habit.
briefly() {
    local folder=$scratch/few-$2 seed
    if [ ! -d "$folder" ]; then
        mkdir "$folder"
        for seed in 1 2 3 4 5 6; do
            malpan gen "$2" --seed $seed --size 4 >"$folder/$seed.in"
        done
    fi
    check "$@" --cases "$folder" --only-cases
}

expect_notes() { expect_equal "$(field '.notes | join(" ")')" "$1"; }

# passes GAME FILE NOTES
passes() {
    briefly AC "$1" "$2"
    expect_notes "$3"
}

# right_but VERDICT GAME FILE NOTES: its answers are right, and yet a judge would fail it.
right_but() {
    briefly "$1" "$2" "$3"
    expect_json .answers_right true
    expect_notes "$4"
}

# says WORDS: the text in $out has them, wherever its lines break.
says() { expect "the report should say '$1'" contains "$(tr -s ' \n' ' ' <<<"$out")" "$1"; }

# finding KIND MEMBER
finding() { field ".findings[] | select(.kind == \"$1\") | .$2"; }

# expect_fix FILE RIGHT [KIND]: the fix in $out must make the one into the other.
expect_fix() {
    expect_json '.findings[0].kind' "\"${3-fix}\""
    jq -j --rawfile source "$1" '.findings[0].edits as $edits | $source | split("\n") |
        reduce $edits[] as $edit (.; .[$edit.line - 1] = $edit.text) | join("\n")' <<<"$out" >mended
    expect "the fix should give back $2" diff -Bb mended "$2"
}

# ---- A problem that is no game: the running sums of N numbers ----

# write_case INPUT ANSWER N
write_case() {
    printf '%s\n%s\n' "$3" "$(seq -s ' ' "$3")" >"$1"
    seq "$3" | awk '{ print total += $1 }' >"$2"
}

# checks_sums ENDING [SEARCH_END]: a right program passes, and one that goes a step too far is shown
# where it crashes, and is mended.
checks_sums() {
    local right=$MALPAN_SOURCE/tests/check/fixtures/sums/right.$1
    if [ ! -d sums ]; then
        mkdir sums
        write_case sums/1.in sums/1.out 1
        write_case sums/2.in sums/2.out 3
    fi
    check AC sums "$right"
    sed 's/i < count/i <= count/' "$right" >"slip.$1"
    run malpan check sums "slip.$1" --json
    expect_status 1
    expect_equal "$(finding error line)" "$(line_of 'total +=' "$right")"
    expect_json .search.end "\"${2:-found}\""
    [ -n "${2-}" ] || expect_fix "slip.$1" "$right" candidate
}

# ---- Problems that are solved by a function ----

# table NAME: makes that folder from the table on standard input, which has " | " between its cells.
table() {
    mkdir -p "$1"
    sed 's/ | /\t/g' >"$1/examples.txt"
}

# checks_functions ENDING HEAD [SEARCH_END]: every type goes in and comes out whole, a wrong item is
# found and mended, and a function that does not fit is shown the HEAD of one that does.
checks_functions() {
    local right=$MALPAN_SOURCE/tests/check/fixtures/functions
    table describe <<'END'
n | big | ratio | flag | word | numbers | words | result
-2147483648 | 9007199254740993 | 0.75 | true | "한글 😀" | [1, 2, 3] | ["a, b", "", "]\"\\\n"] | ["-2147483648", "9007199254740992", "3", "yes", "한글 😀!", "6", "a, b", "", "]\"\\\n"]
0 | -5 | 2 | false | "" | [] | [] | ["0", "-6", "8", "no", "!", "0"]
END
    table negate <<'END'
rows | result
[[1, -2], [], [9223372036854775807]] | [[-1, 2], [], [-9223372036854775807]]
[] | []
END
    check AC describe "$right/describe.$1"
    check AC negate "$right/negate.$1"
    sed -E 's/(0n?) - /\1 + /' "$right/negate.$1" >"slip.$1"
    run malpan check negate "slip.$1" --json
    expect_json '[.verdict, .counterexample.differs.index]' '["WA",[0,0]]'
    expect_json .counterexample.got '"[[1, -2], [], [9223372036854775807]]"'
    expect_json .search.end "\"${3:-found}\""
    [ -n "${3-}" ] || expect_fix "slip.$1" "$right/negate.$1" candidate
    check CE describe "$right/negate.$1"
    expect_notes no-solution
    expect_in_detail "$2"
}

# ---- Another: the greatest sum of a stretch of N numbers ----

peak=$fixtures/peak

# peak_folder FOLDER FILE...: one example, a reference, and those of the problem's other files.
peak_folder() {
    mkdir "$1"
    printf '3\n2 -1 4\n' >"$1/sample.in"
    echo 5 >"$1/sample.out"
    cp "$peak/right.py" "$1/reference.py"
    for file in "${@:2}"; do
        if [ "$file" = input.format ]; then
            printf 'N=1..5000\nN of -1000..1000\n' >"$1/$file"
        else
            cp "$peak/$file" "$1"
        fi
    done
}

# peak_slip FILE: it starts again after a number below -500, whatever the sum so far.
peak_slip() { sed 's/run = max(run, 0) + number/run = number if number < -500 else max(run, 0) + number/' "$peak/right.py" >"$1"; }

# expect_numbers N: the counterexample has so many.
expect_numbers() { expect_equal "$(field .counterexample.input | head -1)" "$1"; }

# blames WORDS ARGUMENT...: the check finds a fault in the problem, and gives no verdict.
blames() {
    run malpan check --count 40 "${@:2}"
    expect_status 2
    expect_out ''
    expect_in_err "$1"
    expect_tidy
}
