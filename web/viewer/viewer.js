// One game, or two in step with each other: boards, sentences and controls.

import { Board } from "./board.js";
import { Controls, keyHelp } from "./controls.js";
import { sameCell } from "./data.js";
import { fill, html } from "./dom.js";
import { legend } from "./shapes.js";
import { Timeline } from "./timeline.js";
import { _ } from "./words.js";

/** @import { Game, Position, Replay } from "./data.js" */

/**
 * What is said under a board: the last move's sentence, and why the game stopped if it has.
 * @param {Timeline} timeline
 */
export function commentary(timeline) {
  const { step, length, replay } = timeline;
  const opening =
    timeline.turn(1) > 1 ? _("Earlier turns are left out.") : _("The starting position");
  const ending = step === length && (replay.cut ? _("Later turns are left out.") : replay.ending);
  return [
    html(
      "p",
      { class: "sentence" },
      step ? timeline.sentence(step) : length || !replay.ending ? opening : "",
    ),
    ending && html("p", { class: "ending" }, ending),
  ];
}

/**
 * The cells of the pieces that are not as they are in the other game.
 * @param {Position} position
 * @param {Position} other
 */
function differences(position, other) {
  return position.pieces.filter((piece, index) => {
    const twin = other.pieces[index];
    return (
      !sameCell(piece, twin) || piece.level !== twin.level || piece.direction !== twin.direction
    );
  });
}

/**
 * @param {Game} game
 * @param {{replay: Replay, caption?: HTMLElement}[]} games One or two.
 * @param {number} [opening] The step to open at, which the slider marks.
 */
export function createViewer(game, games, opening) {
  const sides = games.map(({ replay, caption }) => {
    const timeline = new Timeline(game, replay);
    const board = new Board(game, timeline.position);
    const words = html("div", { class: "commentary" });
    return {
      timeline,
      board,
      words,
      element: html("div", { class: "side" }, caption, board.element, words),
    };
  });
  const { rows, columns } = sides[0].timeline.position;
  const element = html("div", { class: "viewer" });

  /** @type {(step: number, milliseconds: number, playing: boolean) => void} */
  const draw = (step, milliseconds, playing) => {
    element.style.setProperty("--pace", `${milliseconds}ms`);
    const moves = sides.map(({ timeline }) => timeline.seek(step));
    sides.forEach(({ timeline, board, words }, index) => {
      const other = sides[1 - index]?.timeline.position;
      // Later on the games have little in common, and rings everywhere would say nothing.
      const ringed = other && step === opening ? differences(timeline.position, other) : [];
      board.show(timeline.position, { move: moves[index], ringed });
      words.setAttribute("aria-live", playing ? "off" : "polite");
      fill(words, ...commentary(timeline));
    });
  };

  const [longest] = sides
    .map(({ timeline }) => timeline)
    .sort((left, right) => right.length - left.length);
  const controls = new Controls(longest, draw, opening);
  const layout = sides.length === 1 ? "single" : Math.max(rows, columns) > 6 ? "pair wide" : "pair";
  fill(
    element,
    html("div", { class: `sides ${layout}` }, ...sides.map((side) => side.element)),
    controls.element,
    html("div", { class: "footnotes" }, legend(game), keyHelp(!game.twoPlayer)),
  );
  controls.go(opening ?? 0);
  return { element, controls };
}
