# Sourced by every NAME_test.sh. Tests run in a scratch folder, in English, with `malpan` on the
# PATH. The script fails if any expectation did, or if it made none.
# shellcheck shell=bash
set -u
: "${MALPAN:?run this through ctest}" "${MALPAN_SOURCE:?}"
PATH=$(dirname "$MALPAN"):$PATH
export LC_ALL=C.UTF-8
unset LANGUAGE NO_COLOR
export MALPAN_CACHE_MB=0 # a test of the cache has one of its own
scratch=$(mktemp -d)
cd "$scratch" || exit 1
passed=0 failed=0

# A test may define its own, to stop what it has started.
tidy_up() { :; }

finish() {
    local ended=$?
    tidy_up
    cd / && rm -rf "$scratch"
    [ "$ended" = 77 ] && exit 77
    echo "$passed passed, $failed failed"
    [ "$ended" = 0 ] && [ "$failed" = 0 ] && [ "$passed" -gt 0 ] && exit 0
    exit 1
}
trap finish EXIT

# skip REASON: ends a test that cannot go on here. ctest lists it as skipped, unless it has failed.
skip() {
    echo "Skipped: $1"
    [ "$failed" = 0 ] && exit 77
    exit 1
}

# run COMMAND...: keeps its standard output in $out, its standard error in $err, and $status.
run() {
    ran="$*"
    "$@" >"$scratch/.out" 2>"$scratch/.err"
    status=$?
    out=$(<"$scratch/.out") err=$(<"$scratch/.err")
}

# expect WHAT COMMAND...: the command must succeed.
expect() {
    local what=$1
    shift
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAILED: %s\n  after: %s\n  status: %s\n  out: %.2000s\n  err: %.2000s\n' \
            "$what" "${ran-}" "${status-}" "${out-}" "${err-}"
    fi
}

# Is the program under test that for POSIX? Windows has no FIFOs, no ulimit, and no stray bytes in
# an argument.
on_posix() { [[ $MALPAN != */windows/bin/malpan ]]; }

contains() { [[ $1 == *"$2"* ]]; }
lacks() { [[ $1 != *"$2"* ]]; }
expect_equal() { expect "'$1' should be '$2'" [ "$1" = "$2" ]; }
expect_status() { expect "status should be $1" [ "$status" = "$1" ]; }
expect_out() { expect "output should be '$1'" [ "$out" = "$1" ]; }
expect_in_out() { expect "output should have '$1'" contains "$out" "$1"; }
expect_in_err() { expect "errors should have '$1'" contains "$err" "$1"; }
# expect_json FILTER VALUE: jq's compact output for the filter.
expect_json() { expect "$1 should be $2" [ "$(jq -c "$1" <<<"$out")" = "$2" ]; }
