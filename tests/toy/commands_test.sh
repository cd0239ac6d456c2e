#!/usr/bin/env bash
# A game that is one folder and one line of a list goes through every command.
MALPAN=$MALPAN_BUILD/tests/toy/malpan
# shellcheck source=tests/play/screen.sh
. "$MALPAN_SOURCE/tests/play/screen.sh"
printf '2 3\n1 1 1\n0 1 1\n0 0 1\n' >rover.in

expect_equal "$(cd "$MALPAN_SOURCE" && grep -rliw rover src web include cmake CMakeLists.txt)" ''
run malpan --help
expect_in_out Rover
run malpan rules rover
expect_in_out 'the answer to this input is 4'
run malpan solve rover rover.in
expect_out 4
run malpan solve platforms --board 3x3
expect_out 7
run malpan validate rover < <(malpan gen rover --size 2x6 --seed 1)
expect_equal "$status $out" '1 The board is larger than 5x5.'

# Its board is of tiles, though its piece has a number and a direction.
run malpan replay rover rover.in --turns 3
expect_in_out '. is a tile and # is none.'
expect_in_out 'Step 3: the rover steps to [1,2]
     0  1  2
  0  #  #  #
  1  #  . [1v]'
run malpan replay rover rover.in --json
expect_json '[.answer, .start.board, .end.reason]' '[4,[[1,1,1],[0,1,1]],"stuck"]'
expect_json '.moves[3] | [.piece, .vanishes, .changes[0].direction]' '[1,[1,2],"left"]'
run malpan replay rover rover.in --html -
expect_in_out '"twoPlayer":false,"hasTiles":true,"isSquare":false'
open 120 30 'malpan play rover rover.in'
see '1→'
press End
see '1←' 'The rover stops after 4 steps.'
quit

# It takes the options that its table says, and no others.
run malpan gen rover --size 2x4 --holes 0 --seed 1
expect_equal "$(head -n 3 <<<"$out")" $'2 4\n1 1 1 1\n1 1 1 1'
run malpan solve rover < <(malpan gen rover --answer 11 --seed 1)
expect_out 11
for refused in 'gen rover --red 5' 'gen rover --pieces 2' 'gen rover --board 2x2 --all-starts' \
    'solve rover --board 2x2' 'solve rover rover.in --max-turns 5' 'analyze rover rover.in' \
    'play rover rover.in --side B'; do
    read -ra words <<<"$refused"
    run malpan "${words[@]}"
    expect_equal "$status $out" '2 '
    expect_in_err rover
done
run malpan gen rover --suite set
expect_status 0
expect_in_out never-turns-round
expect_equal "$(cat set/*-every-tile.out)" 24
run malpan gen rover --package rover
expect_status 2
expect_in_err 'rover has no statement or solution'
expect 'no package is begun' [ ! -e rover ]

cp "$MALPAN_SOURCE/tests/toy/fixtures/right.c" .
run malpan check rover right.c --json --count 100
expect_json .verdict '"AC"'

# named MISTAKE EDIT: the right program, so edited, fails and is told of that mistake.
named() {
    sed "$2" right.c >wrong.c
    run malpan check rover wrong.c --json --find-time 0 --seed 1
    expect_status 1
    expect_json '[.verdict, .mistakes]' "[\"WA\",[\"$1\"]]"
    expect_json .counterexample.expected "$(jq -r .counterexample.input <<<"$out" | malpan solve rover)"
}
named never-turns-round 's/if (tile/if (turns != 2 \&\& tile/'
named turns-anticlockwise 's/(way + 1)/(way + 3)/'
run malpan check rover wrong.c --find-time 0 --html page.html
expect_in_out 'The program turns the rover anticlockwise.'
expect 'the page has the mistaken game' grep -q '"mistaken":{' page.html
