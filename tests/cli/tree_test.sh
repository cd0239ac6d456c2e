#!/usr/bin/env bash
# Why the answer is right: the reasons in a replay, and the minimax tree.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"
fork=$'.AB.\n#.##\n#.##'

# ---- Reasons ----

run malpan replay platforms --brief <<<"$fork"
expect_out 'Move 1: A at [0,1] steps down to [1,1]
  This wins in 3; left would lose in 2; right would lose in 2.
Move 2: B at [0,2] steps right to [0,3]
  This loses in 2; there is no other step.
Move 3: A at [1,1] steps down to [2,1]
  This wins in 1; there is no other step.
B has nowhere to step, so A wins. The answer is 3.'

# Left, A is stuck after B's one move. Down, B has two more and A one.
run malpan replay landgrab --json <<<$'.A#B..\n#.####\n#.####'
expect_json '.moves[0].reason' '"A wants a short game, and this ends it in 2; down would end it in 4."'
run malpan replay platforms --board 2x2 --json
expect_json '.moves[0].reason' '"This loses in 2; right would lose in 2."'

# On a large board the other moves are not valued, but the length still counts down to the end.
run malpan replay platforms --board 9x9 --json
expect_json '.moves[0].reason' '"This wins in 77; no step wins sooner."'
expect_json '[.moves[].reason | capture("^This (?<how>wins|loses) in (?<n>[0-9]+)") | [.how, (.n | tonumber)]]
    == [range(77; 0; -1) | [if . % 2 == 1 then "wins" else "loses" end, .]]' true

# ---- The tree ----

run malpan analyze platforms --tree <<<"$fork"
expect_in_out '
* A at [0,1] steps down to [1,1]: A wins in 3 moves (the quickest win)
| * B at [0,2] steps right to [0,3]: A wins in 2 moves (the longest loss)
| | * A at [1,1] steps down to [2,1]: A wins in 1 move (the quickest win)
| | | B has nowhere to step.
- A at [0,1] steps left to [0,0]: B wins in 2 moves
| * B at [0,2] steps right to [0,3]: B wins in 1 move (the quickest win)
| | A has nowhere to step.
- A at [0,1] steps right to [0,2], onto the tile where B stands: B wins in 2 moves
| * B at [0,2] steps right to [0,3], and the tile vanishes under A: B wins in 1 move (the quickest win)
| | A has no tile to stand on.'
expect 'nothing is left out' lacks "$out" 'left out'
run malpan analyze platforms --tree --depth 1 <<<"$fork"
expect_in_out 'Deeper moves are left out.'
expect 'the replies are left out' lacks "$out" '| '
run malpan analyze landgrab --tree <<<'AB'
expect_in_out 'A has nowhere to step.'

# Minimax, done again here from the tree's shape alone, gives every length, mark and rule in it.
# shellcheck disable=SC2016 # these are jq's variables
recomputed='
    def rule($lengths; $player):
        if $game == "landgrab" then (if $player == "A" then "shortest-game" else "longest-game" end)
        elif any($lengths[]; . % 2 == 1) then "quickest-win" else "longest-loss" end;
    def pick($rule):
        if $rule == "quickest-win" then map(select(. % 2 == 1)) | min
        elif $rule == "shortest-game" then min else max end;
    def solve($player):
        [.moves[] | solve(if $player == "A" then "B" else "A" end)] as $below
        | [$below[].value + 1] as $lengths | rule($lengths; $player) as $rule
        | ($lengths | pick($rule) // 0) as $value
        | {$value, sound: (all($below[]; .sound) and [.moves[] | [.player, .length, .best, .rule]]
            == [$lengths[] | [$player, ., . == $value, if . == $value then $rule else null end]])};
    solve("A") == {value: .answer, sound: true}'
for game in platforms landgrab; do
    for seed in 1 2 3 4 5 6; do
        run malpan analyze $game --tree --json < <(malpan gen $game --size 3x4 --holes 10 --seed $seed)
        expect_equal "$(jq --arg game $game "$recomputed" <<<"$out")" true
    done
done
run malpan analyze platforms --board 2x3 --tree --json
expect_json '[.. | .to? // empty] | length' 17

deepest='def deepest: [.moves[]? | deepest + 1] | max // 0; deepest'
run malpan analyze platforms --board 7x7 --depth 3 --json
expect_json "$deepest" 3

# ---- Limits ----

run malpan analyze platforms --board 16x16 --tree
expect_status 2
expect_in_err 'more than 10000 moves; choose how deep to go with --depth, from 1 to 10'
run malpan analyze platforms --board 5x5 --tree --depth 12
expect_in_err 'from 1 to 11'
run malpan analyze platforms --board 5x5 --tree --depth 11 --json
expect_json "[$deepest, ([.. | .to? // empty] | length <= 10000)]" '[11,true]'
run malpan analyze platforms --board 3x3 --depth 0
expect_status 2
run malpan analyze platforms --board 3x3 --tree --starts
expect_in_err 'cannot be used together'

run malpan analyze platforms --board 16x16 --depth 2 --time-limit 0.05 --json --html tree.html
expect_status 3
expect_json '[.answer, .stopped]' '[null,"time-limit"]'
expect 'an unproved tree makes no page' [ ! -e tree.html ]
echo "$fork" >fork.txt
run malpan analyze platforms fork.txt --html fork.txt
expect_status 2
expect_equal "$(<fork.txt)" "$fork"
