// Changing a board by clicking. Each change is written out as input, and the engine's reader
// decides whether it is a position of the game.

import { Board, outline } from "../viewer/board.js";
import { Direction, GROUNDS, Ground, cellIndex, sameCell, readPosition } from "../viewer/data.js";
import { button, clamp, fill, html, setAttributes, svg } from "../viewer/dom.js";
import {
  drawGround,
  drawPiece,
  drawPlayer,
  groundName,
  groundsOf,
  swatch,
} from "../viewer/shapes.js";
import { _ } from "../viewer/words.js";
import { ARROW_STEPS, chooser } from "./widgets.js";

/** @import { Game, JsonPosition, Position } from "../viewer/data.js" */
/** @import { Child } from "../viewer/dom.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Preferences } from "./session.js" */

const CLOCKWISE = [Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP];

/**
 * @param {Game} game
 * @returns {[string, ...Child[]][]}
 */
function toolsOf(game) {
  /** @type {(kind: string, shapes: SVGElement[]) => SVGElement} */
  const centred = (kind, shapes) =>
    swatch(svg("g", { class: kind, transform: "translate(50 50) scale(1.2)" }, ...shapes));
  /** @type {[string, ...Child[]][]} */
  const forPieces = game.twoPlayer
    ? [
        ["A", centred("player a", drawPlayer("A")), _("Place A")],
        ["B", centred("player b", drawPlayer("B")), _("Place B")],
      ]
    : [
        ["piece", centred("piece", drawPiece("1", Direction.RIGHT, 60)), _("Add or turn a piece")],
        ["move", _("Move a piece")],
        ["remove", _("Remove a piece")],
      ];
  /** @type {(ground: number) => [string, ...Child[]]} */
  const forGround = (ground) => [GROUNDS[ground], swatch(drawGround(ground)), groundName(ground)];
  return [...groundsOf(game).map(forGround), ...forPieces];
}

/**
 * The position on a board of another size. Pieces left outside go, and players step inside.
 * @param {Game} game
 * @param {Position} position
 * @param {number} rows
 * @param {number} columns
 */
function resized(game, position, rows, columns) {
  const ground = new Uint8Array(rows * columns).fill(groundsOf(game)[0]);
  for (let row = 0; row < Math.min(rows, position.rows); row++) {
    const start = row * position.columns;
    ground.set(
      position.ground.subarray(start, start + Math.min(columns, position.columns)),
      row * columns,
    );
  }
  const pieces = position.pieces
    .filter(({ row, column }) => game.twoPlayer || (row < rows && column < columns))
    .map((piece) => ({
      ...piece,
      row: Math.min(piece.row, rows - 1),
      column: Math.min(piece.column, columns - 1),
    }));
  return { rows, columns, ground, pieces };
}

/**
 * The input of a plain board, to start editing from.
 * @param {Engine} engine
 * @param {Game} game
 */
export function blankInput(engine, game) {
  const side = 4;
  const corners = game.twoPlayer ? [0, side - 1] : [0];
  const direction = game.twoPlayer ? Direction.NONE : Direction.RIGHT;
  return engine.write(game.name, {
    rows: side,
    columns: side,
    ground: new Uint8Array(side * side).fill(groundsOf(game)[0]),
    pieces: corners.map((at) => ({ row: at, column: at, level: 0, direction })),
  });
}

export class Editor {
  #engine;
  #game;
  #onInput;
  #json;
  #preferences;
  #board;
  #cursor = { row: 0, column: 0 };
  /** The piece that has been picked up to be moved, or -1. */
  #held = -1;
  #stage = html("div", {
    class: "editing",
    tabindex: 0,
    role: "application",
    "aria-label": _("The board. Arrow keys choose a cell, and Enter changes it."),
  });
  #spoken = html("span", { class: "unseen", "aria-live": "polite" });
  #refusal = html("p", { class: "refusal", role: "alert" });
  #rowCount = html("output");
  #columnCount = html("output");

  /**
   * @param {Engine} engine
   * @param {Game} game
   * @param {JsonPosition} json
   * @param {Preferences} preferences
   * @param {(input: string) => void} onInput
   * @param {HTMLElement} undo The button that takes a change back.
   */
  constructor(engine, game, json, preferences, onInput, undo) {
    this.#engine = engine;
    this.#game = game;
    this.#onInput = onInput;
    this.#json = json;
    this.#preferences = preferences;
    this.#board = this.#newBoard();
    this.#stage.addEventListener("keydown", (event) => this.#press(event));
    const pick = (/** @type {string} */ tool) => {
      preferences.tools[String(game.twoPlayer)] = tool;
      this.#held = -1;
      this.#draw();
    };
    const sizes = game.isSquare
      ? [this.#stepper(_("Size"), this.#rowCount, 1, 1)]
      : [
          this.#stepper(_("Rows"), this.#rowCount, 1, 0),
          this.#stepper(_("Columns"), this.#columnCount, 0, 1),
        ];
    this.element = html(
      "div",
      { class: "editor" },
      chooser("tools", _("What a click does"), toolsOf(game), this.#tool, pick),
      // Over the board, they stay where they are when it changes size.
      html("div", { class: "row" }, ...sizes, undo),
      this.#stage,
      this.#spoken,
      this.#refusal,
    );
    this.#draw();
  }

  get #tool() {
    const game = this.#game;
    return this.#preferences.tools[String(game.twoPlayer)] ?? GROUNDS[groundsOf(game)[1]];
  }

  /**
   * Shows another position of the same game.
   * @param {JsonPosition} json
   */
  show(json) {
    const [before, after] = [this.#json.board, json.board];
    const sameSize = before.length === after.length && before[0].length === after[0].length;
    this.#json = json;
    this.#held = -1;
    this.#refusal.textContent = "";
    if (!sameSize) {
      this.#cursor = { row: 0, column: 0 };
      this.#board = this.#newBoard();
    }
    this.#draw();
  }

  #newBoard() {
    const board = new Board(this.#game, readPosition(this.#game, this.#json));
    board.picture.addEventListener("click", (event) => {
      const cell = board.cellAt(event);
      if (cell) {
        this.#cursor = cell;
        this.#useTool();
      }
    });
    fill(this.#stage, board.element);
    return board;
  }

  #draw() {
    const position = readPosition(this.#game, this.#json);
    this.#board.show(position, { ringed: this.#held < 0 ? [] : [position.pieces[this.#held]] });
    this.#drawCursor();
    this.#rowCount.value = String(position.rows);
    this.#columnCount.value = String(position.columns);
  }

  #drawCursor() {
    fill(this.#board.overlay, outline(this.#cursor, "cursor"));
    this.#spoken.textContent = this.#board.describe(this.#cursor);
  }

  /**
   * @param {string} title
   * @param {HTMLOutputElement} count
   * @param {number} rows What one step adds.
   * @param {number} columns
   */
  #stepper(title, count, rows, columns) {
    /** @param {1 | -1} way */
    const step = (way) => {
      const position = readPosition(this.#game, this.#json);
      const newRows = Math.max(position.rows + way * rows, 1);
      const newColumns = Math.max(position.columns + way * columns, 1);
      this.#propose(resized(this.#game, position, newRows, newColumns));
    };
    setAttributes(count, { "aria-label": title });
    return html(
      "div",
      { class: "stepper", role: "group", "aria-label": title },
      html("span", { class: "label" }, title),
      button("−", () => step(-1), { "aria-label": _("Smaller") }),
      count,
      button("+", () => step(1), { "aria-label": _("Larger") }),
    );
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const step = ARROW_STEPS[event.key];
    if (step && !event.altKey) {
      this.#cursor = {
        row: clamp(this.#cursor.row + step.row, 0, this.#json.board.length - 1),
        column: clamp(this.#cursor.column + step.column, 0, this.#json.board[0].length - 1),
      };
      this.#board.reveal(this.#cursor);
      this.#drawCursor();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#useTool();
    } else {
      return;
    }
    event.preventDefault();
  }

  #useTool() {
    const position = readPosition(this.#game, this.#json);
    const { ground, pieces } = position;
    const cell = cellIndex(position, this.#cursor);
    const here = pieces.findIndex((piece) => sameCell(piece, this.#cursor));
    const tool = this.#tool;
    if (GROUNDS.includes(tool)) {
      // A second click takes the paint off again.
      const paint = GROUNDS.indexOf(tool);
      ground[cell] = ground[cell] === paint ? groundsOf(this.#game)[0] : paint;
    } else if (tool === "A" || tool === "B") {
      Object.assign(pieces["AB".indexOf(tool)], this.#cursor);
      ground[cell] = ground[cell] === Ground.NONE ? Ground.TILE : ground[cell];
    } else if (tool === "piece" && here < 0) {
      pieces.push({ ...this.#cursor, level: 0, direction: CLOCKWISE[0] });
    } else if (tool === "piece") {
      pieces[here].direction = CLOCKWISE[(CLOCKWISE.indexOf(pieces[here].direction) + 1) % 4];
    } else if (tool === "remove" && here >= 0) {
      pieces.splice(here, 1);
    } else if (tool === "move" && here < 0 && this.#held >= 0) {
      Object.assign(pieces[this.#held], this.#cursor);
    } else {
      this.#held = here === this.#held ? -1 : here;
      this.#draw();
      return;
    }
    this.#propose(position);
  }

  /** @param {Position} position */
  #propose(position) {
    const game = this.#game.name;
    const input = this.#engine.write(game, position);
    const { error } = this.#engine.read({ game, input });
    if (error) {
      this.#refusal.textContent = error.message;
      this.#drawCursor();
    } else {
      this.#onInput(input);
    }
  }
}
