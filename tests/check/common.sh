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
