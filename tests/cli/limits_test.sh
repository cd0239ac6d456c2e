#!/usr/bin/env bash
# Time limits and interrupts: bounds are reported, and never as an answer.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
hard=(platforms --board 15x16 --b '9,12' --memory 32)

for command in solve replay analyze; do
    run malpan "$command" "${hard[@]}" --time-limit 0.2
    expect_equal "$status $out" '3 '
    expect_in_err 'the time limit was reached; proved so far: '
    run malpan "$command" "${hard[@]}" --time-limit 0.2 --json
    expect_status 3
    expect_json '[.answer, .stopped, .bounds.least < .bounds.most]' '[null,"time-limit",true]'
done
expect_json '[.moves[].length]' '[null,null]'
run malpan analyze "${hard[@]}" --time-limit 0.2 --starts
expect_status 3
expect_in_out '?'

# Pieces that go to and fro on rows of prime lengths take far too long to repeat.
{
    echo 60 12
    for prime in 13 17 19 23 29 31 37 41 43 47 53 59 $(seq 48 | sed s/.*/0/); do
        seq 0 59 | awk -v prime="$prime" '{ printf "%d ", ($1 > prime ? 2 : 0) } END { print "" }'
    done
    seq 12 | sed 's/$/ 1 1/'
} >primes.in
run malpan solve newgame2 primes.in
expect_out -1
run malpan solve newgame2 primes.in --max-turns none --time-limit 0.2
expect_equal "$status $out" '3 '
expect_in_err 'proved so far: the game has not ended after turn '
run malpan solve newgame2 primes.in --max-turns none --time-limit 0.2 --json
expect_json '[.answer, .bounds.most]' '[null,null]'

# With the first four pieces alone it does repeat, long after the earliest notes are dropped.
run malpan solve newgame2 --max-turns none --json < <(sed '1s/ 12/ 4/; 66,$d' primes.in)
expect_json .cycle "{\"start\":1,\"length\":$((2 * 13 * 17 * 19 * 23))}"

# Drawing counts as work: a thousand of these boards would be gigabytes.
malpan gen newgame2 --size 1000 --pieces 500 --seed 1 >large.in
run sh -c 'malpan replay newgame2 large.in --time-limit 0.1 | grep -c ^Turn'
expect 'it stops within a few moves' [ "$out" -lt 100 ]
expect_in_err 'the time limit was reached'

# A signal stops the search, unless it was ignored at the start. Opening the pipe waits until the
# program has started.
mkfifo input
for case in 'default INT 130' 'ignore INT 3' 'default HUP 129' 'ignore HUP 3'; do
    read -r action signal expected <<<"$case"
    perl -e '$SIG{$ARGV[0]} = uc $ARGV[1]; exec @ARGV[2 .. $#ARGV]' "$signal" "$action" \
        malpan solve newgame2 input --max-turns none --time-limit 1 --json >stopped 2>/dev/null &
    cat primes.in >input
    while kill "-$signal" $! 2>/dev/null; do sleep 0.05; done
    wait $!
    expect_equal "$?" "$expected"
    [ "$action" = default ] || expect_equal "$(jq -r .stopped stopped)" time-limit
done 2>/dev/null
