// Draws a position. Pieces and cells keep their elements from one position to the next, so that
// the stylesheet animates whatever has changed. Of a large board it draws one part at a time.

import { GROUNDS, Ground, cellIndex, pieceName, sameCell } from "./data.js";
import { clamp, fill, html, setAttributes, svg } from "./dom.js";
import { Overview } from "./overview.js";
import {
  CELL,
  drawGround,
  drawPiece,
  drawPlayer,
  drawTrail,
  groundName,
  pieceThickness,
} from "./shapes.js";
import { _, format } from "./words.js";

/** @import { Cell, Game, Piece, Position } from "./data.js" */
/** @import { Move } from "./timeline.js" */

/**
 * @typedef {object} Marks
 * @property {Move} [move] The move that led here.
 * @property {Cell[]} [ringed] Cells to draw attention to.
 */

/** The longest side that is drawn whole, and how much is drawn of a longer one. */
const SIDES = { whole: 20, part: 14 };
/** With more cells across, the pieces fill theirs, so that a phone can show their numbers. */
const ROOMY_SIDE = 7;

export class Board {
  /** For the caller's own drawings, over the pieces. */
  overlay = svg("g");
  picture = svg("svg", { role: "img" });
  #game;
  #position;
  /** @type {Marks} */
  #marks = {};
  #corner = { row: 0, column: 0 };
  #side;
  #overview;
  #grounds = svg("g");
  #trail = svg("g");
  #pieces = svg("g");
  #rings = svg("g");
  /** @type {Map<number, {shape: SVGGElement, ground: number}>} */
  #cellsDrawn = new Map();
  /** @type {Map<number, {shape: SVGGElement, look: string}>} */
  #piecesDrawn = new Map();

  /**
   * @param {Game} game
   * @param {Position} position Later ones must be of the same size.
   * @param {typeof SIDES} sides
   */
  constructor(game, position, sides = SIDES) {
    this.#game = game;
    this.#position = position;
    const large = Math.max(position.rows, position.columns) > sides.whole;
    this.#side = large ? sides.part : sides.whole;
    this.#overview = large ? new Overview((cell) => this.centreOn(cell)) : undefined;
    this.element = html("div", { class: "board" }, this.picture, this.#overview?.element);
    this.centreOn(position.pieces[0]);
  }

  /**
   * @param {Position} position
   * @param {Marks} marks
   */
  show(position, marks = {}) {
    this.#position = position;
    this.#marks = marks;
    if (marks.move) {
      this.reveal(marks.move.to);
    }
    this.#draw();
  }

  /**
   * Brings a cell into view.
   * @param {Cell} cell
   */
  reveal(cell) {
    if (!this.#inView(cell)) {
      this.centreOn(cell);
    }
  }

  /**
   * The cell under the pointer, if any.
   * @param {MouseEvent} event
   */
  cellAt(event) {
    const toBoard = this.picture.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    const cell = { row: Math.floor(y / CELL), column: Math.floor(x / CELL) };
    return this.#inView(cell) ? cell : undefined;
  }

  /**
   * A cell in words, for a screen reader.
   * @param {Cell} cell
   */
  describe(cell) {
    const { origin } = this.#game;
    const { ground, pieces } = this.#position;
    const names = pieces.flatMap((piece, index) =>
      sameCell(piece, cell) ? pieceName(this.#game, index) : [],
    );
    const contents = [groundName(ground[cellIndex(this.#position, cell)]), ...names].join(", ");
    return format(
      _("Row %1$s, column %2$s: %3$s"),
      cell.row + origin,
      cell.column + origin,
      contents,
    );
  }

  get #rows() {
    return Math.min(this.#position.rows, this.#side);
  }

  get #columns() {
    return Math.min(this.#position.columns, this.#side);
  }

  /** @param {Cell} cell */
  #inView(cell) {
    const [row, column] = [cell.row - this.#corner.row, cell.column - this.#corner.column];
    return row >= 0 && row < this.#rows && column >= 0 && column < this.#columns;
  }

  /** @param {Cell} cell */
  centreOn(cell) {
    const { rows, columns } = this.#position;
    this.#corner = {
      row: clamp(cell.row - (this.#rows >> 1), 0, rows - this.#rows),
      column: clamp(cell.column - (this.#columns >> 1), 0, columns - this.#columns),
    };
    this.#cellsDrawn.clear();
    this.#grounds.replaceChildren();
    this.#layOut();
    this.#draw();
  }

  /** Sizes the picture, and numbers its rows and columns as the game's input does. */
  #layOut() {
    const { row, column } = this.#corner;
    const { rows, columns } = this.#position;
    const size = Math.min(12 + 2.8 * Math.max(this.#rows, this.#columns), 48);
    const margin = size * Math.max(1.3, 0.2 + 0.62 * String(rows).length);
    const [left, top] = [column * CELL, row * CELL];
    const [width, height] = [this.#columns * CELL + margin + 4, this.#rows * CELL + size * 1.6 + 4];
    /** @type {(index: number, x: number, y: number) => SVGElement} */
    const label = (index, x, y) => svg("text", { x, y }, String(index + this.#game.origin));
    const axes = svg("g", { class: "axes", "font-size": size, "aria-hidden": "true" });
    for (let index = row; index < row + this.#rows; index++) {
      axes.append(label(index, left - margin / 2, (index + 0.5) * CELL));
    }
    for (let index = column; index < column + this.#columns; index++) {
      axes.append(label(index, (index + 0.5) * CELL, top - size * 0.8));
    }
    setAttributes(this.picture, {
      viewBox: `${left - margin} ${top - size * 1.6} ${width} ${height}`,
      "aria-label": format(_("The board, %1$s by %2$s"), rows, columns),
    });
    this.element.style.setProperty("--across", String(width / CELL));
    this.element.style.setProperty("--shape", String(width / height));
    fill(this.picture, axes, this.#grounds, this.#trail, this.#rings, this.#pieces, this.overlay);
    this.#overview?.show(this.#position, this.#corner, this.#side);
  }

  #draw() {
    const { move, ringed = [] } = this.#marks;
    for (let row = 0; row < this.#rows; row++) {
      for (let column = 0; column < this.#columns; column++) {
        this.#drawCell({ row: this.#corner.row + row, column: this.#corner.column + column });
      }
    }
    const travelled = move && !sameCell(move.from, move.to) && this.#inView(move.to);
    fill(this.#trail, travelled && drawTrail(move.from, move.to));
    const rings = ringed.filter((cell) => this.#inView(cell));
    fill(this.#rings, ...rings.map((cell) => outline(cell, "ring")));
    this.#drawPieces();
  }

  /** @param {Cell} cell */
  #drawCell(cell) {
    const index = cellIndex(this.#position, cell);
    const ground = this.#position.ground[index];
    const drawn = this.#cellsDrawn.get(index);
    if (drawn?.ground === ground) {
      return;
    }
    if (drawn && this.#game.hasTiles) {
      drawn.shape.setAttribute("class", `ground ${GROUNDS[ground]}`);
      drawn.ground = ground;
      return;
    }
    const shape = drawGround(ground);
    shape.setAttribute("transform", `translate(${cell.column * CELL} ${cell.row * CELL})`);
    drawn?.shape.remove();
    this.#grounds.append(shape);
    this.#cellsDrawn.set(index, { shape, ground });
  }

  #drawPieces() {
    const { pieces } = this.#position;
    const visible = [...pieces.keys()].filter((index) => this.#inView(pieces[index]));
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (const index of visible) {
      const cell = cellIndex(this.#position, pieces[index]);
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
    }
    for (const [index, { shape }] of this.#piecesDrawn) {
      if (index >= pieces.length || !this.#inView(pieces[index])) {
        shape.remove();
        this.#piecesDrawn.delete(index);
      }
    }
    for (const index of visible) {
      this.#drawPiece(
        index,
        pieces[index],
        counts.get(cellIndex(this.#position, pieces[index])) ?? 1,
      );
    }
  }

  /**
   * @param {number} index
   * @param {Piece} piece
   * @param {number} count How many pieces are in its cell.
   */
  #drawPiece(index, piece, count) {
    const name = pieceName(this.#game, index);
    const drawn = this.#piecesDrawn.get(index) ?? {
      shape: svg("g", { "data-piece": name }),
      look: "",
    };
    const { shape } = drawn;
    const { move } = this.#marks;
    const classes = [];
    let [x, y, scale] = [(piece.column + 0.5) * CELL, (piece.row + 0.5) * CELL, 1];
    const isDense = Math.max(this.#rows, this.#columns) > ROOMY_SIDE;
    const look = `${piece.direction} ${count}`;
    if (this.#game.twoPlayer) {
      const fallen = this.#position.ground[cellIndex(this.#position, piece)] === Ground.NONE;
      const aside = count > 1 ? (index ? 19 : -19) : 0;
      [x, y, scale] = [x + aside, y - 3 + aside * 0.8, count > 1 || fallen ? 0.7 : 1];
      scale *= isDense ? 1.25 : 1;
      classes.push("player", name.toLowerCase(), fallen ? "fallen" : "");
      if (!drawn.look) {
        fill(shape, ...drawPlayer(name));
      }
    } else {
      const thickness = pieceThickness(count);
      scale = isDense ? clamp(128 / (count * thickness), 1, 1.38) : 1;
      y += ((count - 1) / 2 - piece.level) * thickness * scale;
      classes.push(
        "piece",
        move?.piece === index ? "mover" : move?.changed.includes(index) ? "carried" : "",
      );
      if (drawn.look !== look) {
        fill(shape, ...drawPiece(name, piece.direction, thickness));
      }
    }
    shape.setAttribute("class", classes.join(" "));
    shape.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    if (!drawn.look) {
      this.#pieces.append(shape);
    }
    this.#piecesDrawn.set(index, { shape, look });
  }
}

/**
 * A frame round a cell.
 * @param {Cell} cell
 * @param {string} kind Its class.
 */
export function outline(cell, kind) {
  const [x, y] = [cell.column * CELL - 1, cell.row * CELL - 1];
  return svg("rect", { class: kind, x, y, width: CELL + 2, height: CELL + 2, rx: 12 });
}
