// Inputs worth a look. Their answers are not here: the engine works each one out.

import { _, format } from "../viewer/words.js";

/** @import { Game } from "../viewer/data.js" */

const LONGEST_GAMES = {
  newgame1: `11 10
1 1 0 1 1 2 2 2 1 0 1
0 2 1 0 0 1 1 2 0 1 0
2 1 2 0 0 1 0 0 1 0 1
0 1 2 0 0 1 2 1 1 0 1
0 0 0 0 2 0 1 0 2 2 1
1 1 2 1 2 0 0 0 2 2 1
2 1 0 0 2 2 0 1 1 2 0
1 0 1 1 0 1 1 0 0 2 0
2 1 1 2 0 1 1 0 0 1 1
2 1 0 2 0 1 0 1 1 2 1
2 2 1 0 0 0 0 0 0 2 0
9 9 1
2 2 1
10 9 4
6 4 2
11 5 2
8 10 4
1 6 3
2 7 1
2 1 4
4 4 3
`,
  newgame2: `12 10
2 1 1 2 0 2 1 0 0 2 0 0
2 2 0 0 1 1 0 2 0 2 1 1
2 2 1 1 0 2 0 2 0 2 2 2
2 2 0 2 2 1 1 2 1 1 2 2
0 2 0 2 0 0 2 1 0 1 0 0
1 0 0 0 1 1 0 1 1 2 2 2
2 1 0 0 1 1 0 0 0 1 2 2
2 1 0 1 1 1 1 1 2 1 0 1
1 1 1 0 0 0 0 0 1 0 2 0
0 1 2 0 0 1 1 1 1 1 2 2
0 0 2 1 0 1 1 1 0 2 2 1
2 1 0 0 0 1 1 1 0 0 1 0
1 2 2
3 1 2
2 4 3
7 9 3
12 11 2
2 5 1
5 11 1
5 8 4
2 2 1
7 1 4
`,
};

/** @param {number} side */
function cornersOfFullBoard(side) {
  const picture = `${".".repeat(side)}\n`.repeat(side);
  return {
    title: format(_("Opposite corners, %s"), `${side}×${side}`),
    input: `A${picture.slice(1, -2)}B\n`,
  };
}

/** @typedef {{title: string, input: string}} Example */

/** @param {string} longest */
function stackingExamples(longest) {
  return [
    { title: _("A game that ends in turn 1000"), input: longest },
    {
      title: _("A game that never ends"),
      input: "4 4\n0 0 1 0\n0 1 0 2\n2 0 0 0\n0 1 0 0\n1 1 1\n2 2 2\n3 3 1\n4 4 2\n",
    },
  ];
}

function duelExamples() {
  return [
    { title: _("Face to face"), input: ".....\n.....\nA...B\n.....\n.....\n" },
    { title: _("A board with holes"), input: "A..#...\n.#.....\n....#..\n..#....\n.....#B\n" },
    ...[5, 8, 12].map(cornersOfFullBoard),
  ];
}

/** @type {Record<string, (() => Example[]) | undefined>} A game need not be listed. */
const MORE_EXAMPLES = {
  newgame1: () => stackingExamples(LONGEST_GAMES.newgame1),
  newgame2: () => stackingExamples(LONGEST_GAMES.newgame2),
  platforms: duelExamples,
  landgrab: duelExamples,
};

/**
 * @param {Game} game
 * @returns {Example[]}
 */
export function examplesOf(game) {
  return [
    { title: _("A small board"), input: game.example },
    ...(MORE_EXAMPLES[game.name]?.() ?? []),
  ];
}
