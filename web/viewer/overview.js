// A map of a board that is too large to draw whole: a dot for each cell, and a frame round the
// part on show.

import { GROUNDS } from "./data.js";
import { html } from "./dom.js";
import { _ } from "./words.js";

/** @import { Cell, Position } from "./data.js" */

/** Red, green, blue and opacity. Faint, so that they suit both a light page and a dark one. */
const DOTS = new Map([
  ["red", [225, 90, 75, 130]],
  ["blue", [60, 115, 215, 210]],
]);

export class Overview {
  #canvas = html("canvas");
  #frame = html("div", { class: "frame" });
  /** @type {Uint8Array | undefined} */
  #painted;

  /** @param {(cell: Cell) => void} lookAt Called with the cell that is clicked. */
  constructor(lookAt) {
    const map = html("div", { class: "map" }, this.#canvas, this.#frame);
    this.element = html(
      "div",
      { class: "overview" },
      map,
      html(
        "p",
        {},
        _(
          "The board is large, so the view follows the piece that moves. Click the map to look elsewhere.",
        ),
      ),
    );
    map.addEventListener("click", (event) => {
      const box = this.#canvas.getBoundingClientRect();
      lookAt({
        row: Math.floor(((event.clientY - box.top) / box.height) * this.#canvas.height),
        column: Math.floor(((event.clientX - box.left) / box.width) * this.#canvas.width),
      });
    });
  }

  /**
   * @param {Position} position
   * @param {Cell} corner The first cell on show.
   * @param {number} side How many cells are on show each way.
   */
  show({ rows, columns, ground }, corner, side) {
    if (this.#painted !== ground) {
      this.#painted = ground;
      const image = new ImageData(columns, rows);
      ground.forEach((kind, cell) => image.data.set(DOTS.get(GROUNDS[kind]) ?? [], cell * 4));
      Object.assign(this.#canvas, { width: columns, height: rows });
      this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
    }
    Object.assign(this.#frame.style, {
      top: `${(corner.row / rows) * 100}%`,
      left: `${(corner.column / columns) * 100}%`,
      height: `${(side / rows) * 100}%`,
      width: `${(side / columns) * 100}%`,
    });
  }
}
