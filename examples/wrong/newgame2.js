// A solution with one mistake in it. Can you see it before malpan shows you?
const text = require("fs").readFileSync(0, "utf8");
const lines = text.trim().split("\n").map((line) => line.split(" ").map(Number));
const [n] = lines[0];
const board = lines.slice(1, 1 + n);
const pieces = lines.slice(1 + n).map(([r, c, d]) => ({ r: r - 1, c: c - 1, d: d - 1 }));
const stacks = board.map((row) => row.map(() => []));
pieces.forEach((piece) => stacks[piece.r][piece.c].push(piece));

const RED = 1, BLUE = 2;
const STEPS = [[0, 1], [0, -1], [-1, 0], [1, 0]];
const ahead = ({ r, c, d }) => [r + STEPS[d][0], c + STEPS[d][1]];
const colour = ([r, c]) => board[r]?.[c] ?? BLUE;

function move(piece) {
  const here = stacks[piece.r][piece.c];
  if (colour(ahead(piece)) === BLUE) piece.d ^= 1;
  if (colour(ahead(piece)) === BLUE) return 0;
  const [r, c] = ahead(piece);
  const moving = here.splice(here.indexOf(piece));
  moving.forEach((each) => Object.assign(each, { r, c }));
  stacks[r][c].push(...moving);
  if (board[r][c] === RED) stacks[r][c].reverse();
  return stacks[r][c].length;
}

function play() {
  for (let turn = 1; turn <= 1000; turn++) {
    if (pieces.some((piece) => move(piece) >= 4)) return turn;
  }
  return -1;
}

console.log(play());
