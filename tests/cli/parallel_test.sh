#!/usr/bin/env bash
# The recipe in docs/parallel.md, as it is written there, interrupted and resumed.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
export HOME=$scratch BOARD=3x3

block() { awk -v wanted="$1" '/^```/ { fences++; next } fences == 2 * wanted - 1' "$MALPAN_SOURCE/docs/parallel.md"; }
block 1 >solve.sh
block 2 >collect.sh

# Stands in front of malpan, and holds up one job until it is interrupted.
mkdir bin
cat >bin/malpan <<GATE
#!/bin/sh
[ "\${PARALLEL_SEQ-}" = 8 ] && [ ! -e "$scratch/held" ] && touch "$scratch/held" && sleep 60
exec "$MALPAN" "\$@"
GATE
chmod +x bin/malpan

finished_jobs() { awk 'NR > 1 && $7 == 0 && $8 == 0 { print $1 }' 3x3/jobs.log | sort -n; }

set -m
PATH=$scratch/bin:$PATH bash solve.sh >/dev/null 2>&1 &
for _ in $(seq 1200); do
    [ -e held ] && [ -n "$(finished_jobs)" ] && break
    sleep 0.1
done
kill -TERM -- -$!
wait
while kill -0 -- -$! 2>/dev/null; do sleep 0.1; done
total=$(wc -l <3x3/starts.txt)
expect 'some jobs were done' [ -n "$(finished_jobs)" ]
expect 'the held job was not' lacks " $(finished_jobs | xargs) " ' 8 '

run bash -e solve.sh
expect_status 0
expect_equal "$(finished_jobs)" "$(seq "$total")" # each once, so none was done again
run bash -e collect.sh
expect_equal "$(<3x3/results.tsv)" \
    "$(malpan solve platforms --batch --json 3x3/starts.txt | paste 3x3/starts.txt - | sort)"
