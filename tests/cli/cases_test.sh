#!/usr/bin/env bash
# Cases with known answers: the project's own, or those in $cases.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

for input in "${cases:-$MALPAN_SOURCE/tests/cli/fixtures}"/*/*.in; do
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
