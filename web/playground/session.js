// All that the visitor has entered or chosen in this tab, but for their code. No input is ever
// replaced without being kept for Undo, and it all outlasts a reload.

import { load, save } from "./storage.js";

/** @import { Game } from "../viewer/data.js" */
/** @import { Moment } from "../viewer/timeline.js" */
/** @import { Engine } from "./engine.js" */

/**
 * @typedef {{side: string, path: string, kept: number}} Abandoned
 *   A match that was started again, from after so many of its moves.
 * @typedef {{side: string, path: string, abandoned?: Abandoned[]}} MatchState
 * @typedef {MatchState & {input: string, moment: Moment, node?: string}} Position
 *   An input, with the match being played on it, the moment being watched and the tree's open node.
 * @typedef {Position & {earlier: Position[], isOwn: boolean, trial?: string, mistake?: string}} Sheet
 *   One game's. `isOwn` is false while the input is only an example, or a copy of another game's.
 * @typedef {{speed: number, hints: boolean, tools: Record<string, string | undefined>}} Preferences
 */

const KEY = "malpan-session";
const MOST_UNDONE = 200;
/** Of a large board's earlier inputs, only so many characters are stored. */
const MOST_STORED = 200000;

export class Session {
  /** @type {Preferences} */
  preferences = { speed: 1, hints: false, tools: {} };
  /** @type {Record<string, Sheet | undefined>} */
  #sheets = {};
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    const stored = load("sessionStorage", KEY);
    this.#sheets = stored?.sheets ?? {};
    Object.assign(this.preferences, stored?.preferences);
    addEventListener("pagehide", () => this.store());
  }

  store() {
    const sheets = Object.entries(this.#sheets).map(([name, sheet]) => {
      let size = 0;
      const recent = [...(sheet?.earlier ?? [])]
        .reverse()
        .filter(({ input }) => (size += input.length) < MOST_STORED);
      return [name, { ...sheet, earlier: recent.reverse() }];
    });
    save("sessionStorage", KEY, {
      sheets: Object.fromEntries(sheets),
      preferences: this.preferences,
    });
  }

  /** @param {Game} game */
  sheetOf({ name, example }) {
    /** @type {Sheet} */
    const fresh = { input: example, side: "A", path: "", moment: {}, earlier: [], isOwn: false };
    return (this.#sheets[name] ??= fresh);
  }

  /**
   * A match goes on if the new input is the same position, written in another way.
   * @param {Game} game
   * @param {string} input
   */
  setInput(game, input) {
    const sheet = this.sheetOf(game);
    sheet.isOwn = true;
    if (input === sheet.input) {
      return;
    }
    const { earlier, side, path, abandoned = [], moment, node } = sheet;
    earlier.push({ input: sheet.input, side, path, abandoned, moment, node });
    earlier.splice(0, earlier.length - MOST_UNDONE);
    // An input that cannot be read is on its way to being one, so the last that could be counts.
    const now = this.#positionOf(game, input);
    const last = [...earlier].reverse().find((each) => this.#positionOf(game, each.input));
    const isSame = !now || (last && now === this.#positionOf(game, last.input));
    Object.assign(sheet, { input }, !isSame && { path: "", abandoned: [], moment: {}, node: "" });
  }

  /** @param {Game} game */
  undo(game) {
    const sheet = this.sheetOf(game);
    const earlier = sheet.earlier.pop();
    Object.assign(sheet, earlier && { ...earlier, isOwn: true });
  }

  /**
   * Takes an input along to another game, so that the two can be compared on it, unless the visitor
   * has entered one there.
   * @param {Game} from
   * @param {Game} to
   */
  carry(from, to) {
    const { input } = this.sheetOf(from);
    const sheet = this.sheetOf(to);
    if (!sheet.isOwn && !sheet.path && !sheet.abandoned?.length && this.#positionOf(to, input)) {
      this.setInput(to, input);
      sheet.isOwn = false;
    }
  }

  /**
   * As a string, or "".
   * @param {Game} game
   * @param {string} input
   */
  #positionOf(game, input) {
    const reading = this.#engine.read({ game: game.name, input });
    return reading.error ? "" : JSON.stringify(reading.position);
  }
}
