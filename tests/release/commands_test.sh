#!/usr/bin/env bash
# The released options, exit statuses, JSON, files and seeded inputs still hold.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
release=$MALPAN_SOURCE/tests/release
cp -R "$release/fixtures/." .

expect 'nothing released has changed' python3 "$release/contract.py" "$release/commands.txt"

# The comparison lets a member be added and a sentence be reworded, and lets nothing else pass.
while read -r expected command; do
    printf 'json $ %s\n[0]\n{"a":[1],"text":"old"}\n' "$command" >sample.txt
    run python3 "$release/contract.py" sample.txt
    expect_status "$expected"
done <<'CASES'
0 echo '{"b":2,"a":[1],"text":"new"}'
1 echo '{"a":[1],"text":"old"}'; false
1 echo '{"a":[1]}'
1 echo '{"a":[1],"text":null}'
1 echo '{"a":[2],"text":"old"}'
1 echo '{"a":[true],"text":"old"}'
1 echo '{"a":[1,1],"text":"old"}'
1 true
CASES
