#!/usr/bin/env bash
# The released verdicts, exit statuses and JSON of `malpan check` still hold.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
release=$MALPAN_SOURCE/tests/release
cp -R "$release/fixtures/." .

expect 'nothing released has changed' python3 "$release/contract.py" "$release/check.txt"
