#!/usr/bin/env bash
# malpan mistakes: each known mistake in words, and at work on a small game.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

for game in newgame1 newgame2 platforms landgrab; do
    malpan mistakes $game --json | jq -r '.mistakes[].id' >ids
    run malpan mistakes $game --lang ko
    expect_equal "$(grep '^[a-z]' <<<"$out")" "$(<ids)"
    expect 'each is described in Korean' [ "$(grep -A1 '^[a-z]' <<<"$out" | grep -c '^  .*이 코드')" = "$(wc -l <ids)" ]

    xargs -n 1 malpan mistakes $game --json <ids >examples
    expect_equal "$(jq -r .id examples)" "$(<ids)"
    expect_equal "$(jq -r .example.input examples | malpan solve $game --batch)" \
        "$(jq .example.expected examples)"
    expect_equal "$(jq -r 'select(.example.got == .example.expected) | .id' examples)" ''
    # Only a game of a thousand turns needs more than 6x6.
    expect_equal "$(jq -r 'select((.example.input | length > 120) and (.id | test("100[01]") | not)) | .id' examples)" ''
    expect_equal "$(jq -r 'select(.example.with) | .id' examples | xargs)" \
        "$([ $game = newgame1 ] && echo height-at-turn-end stuck-keeps-direction carries-whole-stack)"
done

run malpan mistakes newgame2 red-reverses-whole-stack
expect_in_out 'The answer is 1, and a program with the mistake gives 18.'
expect_in_out 'By the rules                In the program'
run malpan mistakes newgame2 bounce-leaves-board --json
expect_json .example.got null

# The tree marks the deepest node that the mistake gets wrong: the line before it, and its own.
while IFS=';' read -r game id before mark; do
    run malpan mistakes "$game" "$id"
    expect_equal "$(grep -c 'departs here' <<<"$out")" 1
    expect_equal "$(grep -B1 'departs here' <<<"$out" | cut -c-24 | paste -sd';')" "$before;$mark"
done <<'ROWS'
platforms;loser-hurries;;! The program's value de
platforms;counts-rounds;;! The program's value de
platforms;shared-tile-survives;* A at [0,0] steps right;| ! The program's value 
landgrab;counts-moves-twice;;! The program's value de
ROWS
run malpan mistakes platforms shared-tile-survives
expect_in_out 'By the rules, A wins in 0 moves from this
| ! position; with the mistake, B wins in 1 move.
| B has no tile to stand on.'

run malpan mistakes platforms loser-huries
expect_status 2
expect_in_err 'did you mean loser-hurries?'
run malpan mistakes landgrab red-ignored
expect_status 2
expect_in_err "landgrab has no mistake called 'red-ignored'"
