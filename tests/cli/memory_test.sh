#!/usr/bin/env bash
# The most memory that the whole process holds.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
/usr/bin/time -f %M true 2>/dev/null || skip 'it needs GNU time'

# expect_under MEGABYTES WORD...
expect_under() {
    run /usr/bin/time -q -f %M -o peak malpan "${@:2}"
    expect "$(<peak) KB should be under $1 MB" [ "$(<peak)" -lt $(($1 * 1000)) ]
}

malpan gen newgame2 --size 12 --pieces 10 --seed 1 >largest.in
expect_under 8 solve newgame2 largest.in
expect_status 0
for game in platforms landgrab; do
    expect_under 8 solve "$game" --board 5x5 --a 1,1 --threads 16
    expect_status 0
done
expect_under 12 solve newgame2 --batch --threads 2 < <(malpan gen newgame2 --seed 1 --count 300000)
expect_status 0
expect_under 24 solve platforms --board 15x16 --b 9,12 --memory 16 --threads 2 --time-limit 2
expect_status 3
