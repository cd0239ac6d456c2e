// The shapes of what the C code hands to the pages. src/view/page_data.h writes them.

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string | null} number The problem's.
 * @property {string} title
 * @property {string} example
 * @property {string[]} rules Paragraphs.
 * @property {number} origin What the game's input calls its first row.
 * @property {boolean} twoPlayer Whether the pieces are players, A and B, who choose their moves.
 * @property {boolean} hasTiles Whether a cell is a tile or none, and not white, red or blue.
 * @property {boolean} isSquare
 */

/**
 * A position as `malpan replay --json` writes it, in the numbers of the game's input.
 * @typedef {object} JsonPosition
 * @property {number[][]} board
 * @property {{at: number[], level?: number, direction?: string}[]} pieces
 */

/**
 * @typedef {object} Replay
 * @property {JsonPosition} start
 * @property {string} heading A format that puts a turn's number before a sentence.
 * @property {number} count How many moves there are.
 * @property {string} moves Packed as src/view/page_replay.c describes.
 * @property {string[]} sentences
 * @property {(Cell & {step: number})[]} lost Tiles that a mistake has taken away before that move.
 * @property {string[]} [reasons] Why each move was chosen, in a two-player game of perfect play.
 * @property {boolean} cut Whether the game goes on past these moves.
 * @property {string} [answer] This and the rest are missing unless the answer is known.
 * @property {string} [outcome] The answer in words.
 * @property {string} [ending] Why the game stopped. Missing if it is cut.
 */

/**
 * What a position or a move is worth. `winner` is "" where nobody wins.
 * @typedef {{length: number, winner: string, outcome: string}} Value
 */

/**
 * A node of a minimax tree. `rule` says how its value is chosen, or why the game is over, and
 * `departure` that a mistake first goes wrong here.
 * @typedef {Value & {rule: string, departure?: string, branches: Branch[]}} Branching
 */

/**
 * A move to a cell. Its length counts the move itself. It has no `after` where the tree is cut.
 * @typedef {Value & Cell & {piece: number, vanishes: boolean, text: string, best: boolean, after?: Branching}} Branch
 */

/** @typedef {{row: number, column: number}} Cell Counted from 0. */
/** @typedef {Cell & {level: number, direction: number}} Piece */
/** @typedef {{rows: number, columns: number, ground: Uint8Array, pieces: Piece[]}} Position */

/** As `enum ground` and `enum direction` number them. */
export const GROUNDS = ["white", "red", "blue", "tile", "none"];
export const Ground = { WHITE: 0, RED: 1, BLUE: 2, TILE: 3, NONE: 4 };
export const Direction = { NONE: 0, RIGHT: 1, LEFT: 2, UP: 3, DOWN: 4 };

const DIRECTIONS = [undefined, "right", "left", "up", "down"];

/**
 * @param {Game} game
 * @param {JsonPosition} json
 * @returns {Position}
 */
export function readPosition({ origin, hasTiles }, { board, pieces }) {
  return {
    rows: board.length,
    columns: board[0].length,
    ground: Uint8Array.from(board.flat(), (cell) =>
      hasTiles ? (cell ? Ground.TILE : Ground.NONE) : cell,
    ),
    pieces: pieces.map(({ at: [row, column], level = 0, direction }) => ({
      row: row - origin,
      column: column - origin,
      level,
      direction: DIRECTIONS.indexOf(direction),
    })),
  };
}

/**
 * @param {Position} position
 * @param {Cell} cell
 */
export function cellIndex(position, cell) {
  return cell.row * position.columns + cell.column;
}

/**
 * @param {Cell} left
 * @param {Cell} right
 */
export function sameCell(left, right) {
  return left.row === right.row && left.column === right.column;
}

/**
 * @param {Game} game
 * @param {number} piece
 */
export function pieceName(game, piece) {
  return game.twoPlayer ? "AB"[piece] : String(piece + 1);
}
