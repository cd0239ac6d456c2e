#!/usr/bin/env bash
# replay, as text, as JSON and into a file.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
cp "$MALPAN_SOURCE/examples/newgame2.in" game.in

run malpan replay newgame2 game.in --turns 2
expect_out '. is white, R red and B blue. [ ] marks the last move.
2>4^ is a stack: piece 2, facing right, under piece 4, facing up.

The board so far
     1     2     3         4
  1  .     R     .         .
  2  .     . 1>  R 2v3^4<  .
  3  B     .     .         R
  4  .     B     B         .

Turn 2: piece 1 at (2,2) steps right onto red at (2,3); the stack there is now 4 high
     1     2     3           4
  1  .     R     .           .
  2  .     .    [R 2v3^4<1>] .
  3  B     .     .           R
  4  .     B     B           .

A stack of 4 stands at row 2, column 3, so the game ends in turn 2. The answer is 2.'

run malpan replay platforms <<<'*.'
expect_out '. is a tile and # is none. [ ] marks the last move.

Start
     0   1
  0  AB  .

Move 1: A at [0,0] steps right to [0,1], and the tile vanishes under B
  This wins in 1; there is no other step.
     0    1
  0  (B) [A]

B has no tile to stand on, so A wins. The answer is 1.'

run malpan replay platforms --board 1x1 --json
expect_json '[.answer, .winner, .moves, .end.reason]' '[0,"B",[],"stuck"]'
run malpan replay landgrab --board 5x5 --a 2,0 --b 2,4 --json
expect_json '[.answer, ([.moves[].player] | add), .moves[1].from]' '[8,"ABABABAB",[2,4]]'

run malpan replay newgame2 game.in --json
expect_json '[.game, .answer, (.moves | length), .end.reason]' '["newgame2",2,5,"stack"]'
expect_json '.start.board[2]' '[2,0,0,1]'
expect_json '.moves[2] | [.turn, .piece, .from, .to]' '[1,3,[3,3],[2,3]]'
expect_json '.moves[2].changes | map([.piece, .level, .direction])' '[[3,1,"up"],[2,0,"down"]]'
expect_out "$(malpan replay newgame2 game.in --json --lang ko)"

# Every sentence has the cells and the direction that the move's own members give.
for game in newgame1 newgame2 platforms landgrab; do
    for seed in 1 2 3 4 5; do
        malpan gen $game --seed $seed | malpan replay $game --json
    done
done >games.json
run jq -s 'def told($cell): contains("(\($cell | join(",")))") or contains("\($cell)");
    def way: .changes[0].direction // {"-1,0": "up", "1,0": "down", "0,-1": "left", "0,1": "right"}[
        "\(.to[0] - .from[0]),\(.to[1] - .from[1])"];
    [.[].moves[] | . as $move | .text
        | told($move.from) and told($move.to) and ($move.skipped or test("(steps|face) \($move | way)"))]
    | [length > 500, all]' games.json
expect_json . '[true,true]'

# A game that never ends.
printf '3 2\n0 0 0\n0 0 0\n0 0 0\n1 1 1\n1 2 4\n' >endless.in
run malpan replay newgame1 endless.in --brief
expect_equal "$(tail -n 1 <<<"$out")" 'After turn 5 everything stands as it did after turn 1, so the game repeats and never ends. The answer is -1.'
run malpan replay newgame1 endless.in --json
expect_json '[.answer, .cycle, .end.reason, .moves[2].skipped]' '[-1,{"start":1,"length":4},"repeat",true]'
run malpan replay newgame1 endless.in --json --max-turns 4
expect_json '[.answer, .cycle, .end.reason, .moves[-1].turn]' '[-1,null,"turn-limit",4]'

for case in '2-3 [2,3]' '4- [4,5]' '-2 [1,2]' '3 [3]' '9 []'; do
    run malpan replay newgame1 endless.in --json --turns "${case% *}"
    expect_json '[.moves[].turn] | unique' "${case#* }"
done
expect_in_err 'stops before turn 9'

# Some turns of a longer game: nothing is said of a board that is not shown.
run malpan replay platforms --board 3x3 --a 1,0 --b 1,2 --turns 1
expect_equal "$status $(tail -n 1 <<<"$out")" "0 Later turns are left out. The answer is $(malpan solve platforms --board 3x3 --a 1,0 --b 1,2)."
expect 'the ending is left out' lacks "$out" 'B has no'
run malpan replay newgame1 endless.in --brief --turns 4
expect_equal "$(tail -n 1 <<<"$out")" 'Later turns are left out. The answer is -1.'
run malpan replay newgame1 endless.in --brief --turns 5 --max-turns none
expect_in_out 'After turn 5 everything stands as it did after turn 1'
run malpan replay newgame1 endless.in --json --turns 1
expect_json '[.answer, .end.reason]' '[-1,"repeat"]'

# Pieces that never meet, in lanes of prime lengths, first repeat after more than 10^18 turns.
python3 - >lanes.in <<'END'
lanes = [3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53]
print(54, len(lanes))
for lane in lanes + [0] * (54 - len(lanes)):
    print(*(0 if column <= lane else 2 for column in range(54)))
for row in range(len(lanes)):
    print(row + 1, 2, 1)
END
for turn in 1 999 1000 2000; do
    run malpan replay newgame2 lanes.in --brief --max-turns none --turns $turn
    expect_equal "$status $(grep -c "^Turn $turn:" <<<"$out")" '0 15'
    expect_equal "$(tail -n +16 <<<"$out")" 'Later turns are left out.'
done
run malpan replay newgame2 lanes.in --brief --max-turns 1500 --turns 1500
expect_in_out 'The last turn allowed is over'
run malpan replay newgame2 lanes.in --max-turns none --turns 1 --html -
expect_in_out '"cut":true}'

# A page never replaces the input, and a failed write leaves the old page.
run malpan replay newgame2 game.in --html ./game.in
expect_status 2
expect 'the input is whole' cmp game.in "$MALPAN_SOURCE/examples/newgame2.in"
mkdir pages
echo old >pages/game.html
if on_posix; then
    run sh -c 'ulimit -f 1; malpan replay newgame2 game.in --html pages/game.html --force'
    expect_status 2
    expect_in_err 'cannot write pages/game.html'
    expect_equal "$(ls -A pages) $(<pages/game.html)" 'game.html old'
fi
ln -s pages/game.html link.html
run malpan replay newgame2 game.in --html link.html --force
expect_equal "$status $out" '0 '
expect 'the link is followed' grep -qi '<!doctype html>' pages/game.html
run malpan replay newgame2 game.in --html absent/game.html
expect_status 2
run malpan replay newgame2 game.in --html -
expect_out "$(<pages/game.html)"
