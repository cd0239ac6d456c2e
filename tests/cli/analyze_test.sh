#!/usr/bin/env bash
# analyze, and its map of starts.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

# Left, A is stuck after B's reply. Right, A at [0,1] steps onto B, who leaves and drops it.
run malpan analyze platforms <<<$'.AB.\n#.##\n#.##'
expect_out 'With best play, A wins in 3 moves.

     0    1    2     3
  0  B2   A    B:B2  .
  1  #    A3*  #     #
  2  #    .    #     #

A letter and a number are the winner and the game'\''s length.
* A at [0,1] steps down to [1,1]: A wins in 3 moves (best)
  A at [0,1] steps left to [0,0]: B wins in 2 moves
  A at [0,1] steps right to [0,2], onto the tile where B stands: B wins in 2 moves'

run malpan analyze platforms --json <<<$'.AB.\n#.##\n#.##'
expect_json '[.game, .answer, .winner]' '["platforms",3,"A"]'
expect_json '.moves | map([.to, .length, .best])' '[[[1,1],3,true],[[0,0],2,false],[[0,2],2,false]]'
run malpan analyze landgrab --json <<<'AB'
expect_json '[.answer, .moves]' '[0,[]]'

# Each cell of a map is the answer with B there, whether or not a mirror saved the search.
for game in platforms landgrab; do
    for board in '[[1,1,1,1],[1,1,1,1],[1,1,1,1],[1,1,1,1]], [1,1]' \
        '[[1,1,1,1,1],[1,0,1,0,1],[1,1,1,1,1]], [1,2]' '[[1,1,1],[1,1,0],[1,1,1]], [0,0]'; do
        run malpan analyze "$game" --starts --json <<<"$board, [2,2]"
        tiles=$(tr -cd 1 <<<"${board%, *}" | wc -c)
        expect_json '.starts | length' "$((tiles - $([ $game = landgrab ] && echo 1 || echo 0)))"
        expect_equal "$(jq '.starts[].answer' <<<"$out")" \
            "$(jq -r --arg board "$board" '.starts[] | "\($board), \(.b)"' <<<"$out" |
                malpan solve "$game" --batch)"
    done
done
run malpan analyze platforms --starts <<<'A.#B'
expect_in_out '  0  A:A1  A1   #    A1'
