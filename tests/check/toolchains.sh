# Sourced by the tests of Kotlin, C# and Go, which set $ending.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"
# shellcheck source=scripts/toolchains.sh
source "$MALPAN_SOURCE/scripts/toolchains.sh"

fixtures=$fixtures/toolchains
: "${ending:?}"

# changed GAME [OLD NEW]...: makes $file from the game's right solution.
changed() {
    file="내 풀이.$ending"
    derive "$1.$ending" "$file" "${@:2}"
}

# fails VERDICT GAME TEXT WORDS: the error is at the line of $file that has the text, and the
# detail has the words, and nothing of malpan's own.
fails() {
    local line
    line=$(line_of "$3" "$file")
    briefly "$1" "$2" "$file" --find-time 0.000001
    expect_equal "$(finding error line)" "$line"
    expect_in_detail "$file:$line"
    expect_in_detail "$4"
    expect "the detail should not name malpan" lacks "$(field '.detail | ascii_downcase')" malpan
}

# is_mended GAME FIXTURE: the fix for $file gives that right solution back.
is_mended() {
    check WA "$1" "$file" --find-time 200
    expect_fix "$file" "$fixtures/right/$2"
}

# is_stuck GAME TEXT: $file runs out of time in the loop on the line that has the text.
is_stuck() {
    check TLE "$1" "$file" --time-limit 1 --diagnose-time 0 --shrink-time 0 --find-time 200
    expect_json '[.findings[] | select(.kind == "loop").line]' "[$(line_of "$2" "$file")]"
}

# asks_for WORDS [FOLDER]: with only that folder on the PATH, a check says what is missing.
asks_for() {
    run env PATH="${2:-$scratch/nothing}" "$MALPAN" check newgame2 "$fixtures/right/newgame2.$ending"
    expect_status 2
    expect_in_err "$1"
}
