// The drawings that a board is made of. A cell is CELL units square; colours are in board.css.

import { Direction, GROUNDS, Ground } from "./data.js";
import { html, svg } from "./dom.js";
import { _ } from "./words.js";

/** @import { Cell, Game } from "./data.js" */

export const CELL = 100;

/** Stripes say red and dots say blue, for whoever cannot see the colours. */
const PATTERNS = {
  [Ground.RED]: "M7 27 27 7M7 49 49 7M7 71 71 7M7 93 93 7M29 93 93 29M51 93 93 51M73 93 93 73",
  [Ground.BLUE]: [14, 38, 62, 86]
    .flatMap((y) => [14, 38, 62, 86].map((x) => `M${x} ${y}h0`))
    .join(""),
};

const ANGLES = {
  [Direction.RIGHT]: 0,
  [Direction.DOWN]: 90,
  [Direction.LEFT]: 180,
  [Direction.UP]: 270,
};

/**
 * A cell's ground, with its corner at the origin.
 * @param {number} ground
 */
export function drawGround(ground) {
  const shape = svg("g", { class: `ground ${GROUNDS[ground]}` });
  if (ground === Ground.TILE || ground === Ground.NONE) {
    shape.append(
      svg("rect", { class: "gap", x: 12, y: 12, width: 76, height: 76, rx: 12 }),
      svg(
        "g",
        { class: "slab" },
        svg("rect", { class: "side", x: 5, y: 12, width: 90, height: 84, rx: 14 }),
        svg("rect", { class: "face", x: 5, y: 4, width: 90, height: 85, rx: 14 }),
      ),
    );
  } else {
    shape.append(svg("rect", { class: "face", x: 2, y: 2, width: 96, height: 96, rx: 9 }));
    if (ground !== Ground.WHITE) {
      shape.append(svg("path", { class: "pattern", d: PATTERNS[ground] }));
    }
  }
  return shape;
}

/**
 * How tall each piece of a stack is drawn. More than three overhang their cell.
 * @param {number} height How many pieces the stack has.
 */
export function pieceThickness(height) {
  return [48, 36, 29, 27][height - 1] ?? 130 / height;
}

/**
 * A numbered piece with its arrow, around the origin. It is narrow enough to show its ground.
 * @param {string} name
 * @param {number} direction
 * @param {number} thickness
 */
export function drawPiece(name, direction, thickness) {
  const size = Math.min(thickness, 38, 76 / name.length);
  const narrowed = name.length > 1 && { textLength: 34, lengthAdjust: "spacingAndGlyphs" };
  const arrow = `translate(17) rotate(${ANGLES[direction]}) scale(${Math.min(thickness / 36, 0.95)})`;
  return [
    svg("rect", {
      x: -34,
      y: -thickness / 2,
      width: 68,
      height: thickness,
      rx: Math.min(thickness / 2.6, 16),
    }),
    svg("text", { x: -13, "font-size": size, ...narrowed }, name),
    svg("path", { class: "arrow", d: "M-10 0H10M2-8l8 8-8 8", transform: arrow }),
  ];
}

/**
 * A is round and B is a diamond, around the origin.
 * @param {string} name
 */
export function drawPlayer(name) {
  return [
    name === "A"
      ? svg("circle", { r: 31 })
      : svg("rect", { x: -27, y: -27, width: 54, height: 54, rx: 10, transform: "rotate(45)" }),
    svg("text", { "font-size": 36 }, name),
  ];
}

/**
 * The mark that a move leaves: a line from where it began.
 * @param {Cell} from
 * @param {Cell} to
 */
export function drawTrail(from, to) {
  const [x, y] = [(from.column + 0.5) * CELL, (from.row + 0.5) * CELL];
  const [across, down] = [(to.column - from.column) * CELL, (to.row - from.row) * CELL];
  return svg(
    "g",
    { class: "trail" },
    svg("path", { d: `M${x} ${y}l${across * 0.7} ${down * 0.7}` }),
    svg("circle", { cx: x, cy: y, r: 8 }),
  );
}

/** @param {number} ground */
export function groundName(ground) {
  return [_("White"), _("Red"), _("Blue"), _("Tile"), _("No tile")][ground];
}

/** @param {Game} game */
export function groundsOf(game) {
  return game.hasTiles ? [Ground.TILE, Ground.NONE] : [Ground.WHITE, Ground.RED, Ground.BLUE];
}

/**
 * A small picture to put before a word.
 * @param {...SVGElement} shapes
 */
export function swatch(...shapes) {
  return svg(
    "svg",
    { class: "swatch", viewBox: `0 0 ${CELL} ${CELL}`, "aria-hidden": "true" },
    ...shapes,
  );
}

/** @param {Game} game */
export function legend(game) {
  return html(
    "ul",
    { class: "legend" },
    ...groundsOf(game).map((ground) =>
      html("li", {}, swatch(drawGround(ground)), groundName(ground)),
    ),
  );
}
