// A replay that can be wound to any move. A move is the changes that it made, so no rule is here.

import { Ground, cellIndex, readPosition } from "./data.js";
import { clamp } from "./dom.js";
import { format } from "./words.js";

/** @import { Cell, Game, Replay } from "./data.js" */

/**
 * @typedef {object} Move
 * @property {number} piece
 * @property {Cell} from
 * @property {Cell} to
 * @property {number[]} changed The pieces that it moved or turned.
 */

/**
 * A moment of a game, as a link names it: the end of a turn, or so many moves into it.
 * @typedef {{turn?: string, move?: string}} Moment
 */

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Where a move's numbers lie, counted from its first, and how many a change has. */
const Field = { STEP: 0, PIECE: 1, SENTENCE: 2, CHANGE_COUNT: 3, CHANGES: 4 };
const CHANGE_SIZE = 4;

/** @param {string} packed */
function unpackNumbers(packed) {
  const numbers = new Float64Array(packed.length);
  let count = 0;
  let scale = 1;
  for (const character of packed) {
    const digit = DIGITS.indexOf(character);
    numbers[count] += (digit % 32) * scale;
    scale = digit < 32 ? 1 : scale * 32;
    count += digit < 32 ? 1 : 0;
  }
  return numbers;
}

export class Timeline {
  /** How many moves have been made. */
  step = 0;
  #numbers;
  #starts;
  #turns;

  /**
   * @param {Game} game
   * @param {Replay} replay
   */
  constructor(game, replay) {
    this.replay = replay;
    this.length = replay.count;
    this.position = readPosition(game, replay.start);
    this.#numbers = unpackNumbers(replay.moves);
    this.#starts = new Uint32Array(this.length + 1);
    this.#turns = new Float64Array(this.length + 1);
    for (let step = 1, at = 0; step <= this.length; step++) {
      this.#starts[step] = at;
      this.#turns[step] = this.#turns[step - 1] + Math.floor(this.#numbers[at + Field.STEP] / 2);
      at += Field.CHANGES + this.#numbers[at + Field.CHANGE_COUNT] * CHANGE_SIZE;
    }
  }

  /** @param {number} step A move's number, from 1. The start is in turn 0. */
  turn(step) {
    return this.#turns[clamp(step, 0, this.length)];
  }

  /**
   * How many moves have been made when that turn is over.
   * @param {number} turn
   */
  endOf(turn) {
    const next = this.#turns.findIndex((each, step) => step > 0 && each > turn);
    return next < 0 ? this.length : next - 1;
  }

  /** @param {Moment} moment */
  stepAt({ turn, move }) {
    const number = Number(turn) || 0;
    return Math.min(
      this.endOf(number),
      this.endOf(number - 1) + (Math.ceil(Number(move)) || Infinity),
    );
  }

  /**
   * @param {number} step
   * @returns {Moment}
   */
  momentAt(step) {
    const turn = this.turn(step);
    const move = step < this.endOf(turn) && { move: String(step - this.endOf(turn - 1)) };
    return step ? { turn: String(turn), ...move } : {};
  }

  /** @param {number} step A move's number, from 1. */
  sentence(step) {
    const sentence = this.replay.sentences[this.#numbers[this.#starts[step] + Field.SENTENCE]];
    return format(this.replay.heading, this.turn(step), sentence);
  }

  /**
   * The tiles that a mistaken program has lost just before that move.
   * @param {number} step
   */
  lostAt(step) {
    return this.replay.lost.filter((tile) => tile.step === step);
  }

  /**
   * Winds to the position after `step` moves, and returns the move that led there.
   * @param {number} step
   * @returns {Move | undefined}
   */
  seek(step) {
    const target = clamp(step, 0, this.length);
    while (this.step > Math.max(target - 1, 0)) {
      this.#exchange(this.step--, Ground.TILE);
    }
    let move;
    while (this.step < target) {
      move = this.#exchange(++this.step, Ground.NONE);
    }
    return move;
  }

  /**
   * Swaps the pieces' states with those that the move holds. Once makes the move, and leaves in
   * it what is needed to take it back.
   * @param {number} step
   * @param {number} ground What a tile that vanishes in this move becomes.
   * @returns {Move}
   */
  #exchange(step, ground) {
    const numbers = this.#numbers;
    const { pieces } = this.position;
    const start = this.#starts[step];
    const piece = numbers[start + Field.PIECE];
    const before = pieces[piece];
    const changed = [];
    for (let change = 0; change < numbers[start + Field.CHANGE_COUNT]; change++) {
      const at = start + Field.CHANGES + change * CHANGE_SIZE;
      const old = pieces[numbers[at]];
      pieces[numbers[at]] = {
        row: numbers[at + 1],
        column: numbers[at + 2],
        level: Math.floor(numbers[at + 3] / 5),
        direction: numbers[at + 3] % 5,
      };
      numbers.set([old.row, old.column, old.level * 5 + old.direction], at + 1);
      changed.push(numbers[at]);
    }
    if (numbers[start + Field.STEP] % 2) {
      const left = ground === Ground.NONE ? before : pieces[piece];
      this.position.ground[cellIndex(this.position, left)] = ground;
    }
    for (const tile of this.lostAt(step)) {
      this.position.ground[cellIndex(this.position, tile)] = ground;
    }
    return { piece, from: before, to: pieces[piece], changed };
  }
}
