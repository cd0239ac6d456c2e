#!/usr/bin/env bash
# The published examples and their fellows, which lie outside the project. Skipped without them.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
cases=${MALPAN_CASES:-$MALPAN_SOURCE/../shared/cases}
[ -d "$cases" ] || exit 77

for input in "$cases"/*/*.in; do
    game=$(basename "$(dirname "$input")")
    answer=$(<"${input%.in}.out")
    run malpan solve "$game" "$input"
    expect_out "$answer"
    run malpan replay "$game" "$input" --json
    expect_json 'if .answer < 0 then -1 else .moves[-1].turn // 0 end' "$answer"
    if [[ $input == */ends-at-1001.in ]]; then
        run malpan solve "$game" "$input" --max-turns none
        expect_out 1001
    fi
done
