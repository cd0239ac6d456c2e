// One game, or two in step with each other: boards, sentences and controls.

import { Board } from "./board.js";
import { Controls, keyHelp } from "./controls.js";
import { sameCell } from "./data.js";
import { fill, html, replaceAddress } from "./dom.js";
import { legend } from "./shapes.js";
import { Timeline } from "./timeline.js";
import { _, format } from "./words.js";

/** @import { Settings } from "./controls.js" */
/** @import { Cell, Game, Position, Replay } from "./data.js" */
/** @import { Moment } from "./timeline.js" */

/**
 * What is said under a board: the last move's sentence and reason, and why the game stopped if it has.
 * @param {Timeline} timeline
 */
export function commentary(timeline, reason = timeline.replay.reasons?.[timeline.step - 1]) {
  const { step, length, replay } = timeline;
  const opening =
    timeline.turn(1) > 1 ? _("Earlier turns are left out.") : _("The starting position");
  const ending = step === length && (replay.cut ? _("Later turns are left out.") : replay.ending);
  const lost = timeline.lostAt(step).map(({ row, column }) => `[${row},${column}]`);
  const loss =
    lost.length > 0 &&
    format(_("Not put back after the moves that it tried first: %s"), lost.join(", "));
  return [
    html(
      "p",
      { class: "sentence" },
      step ? timeline.sentence(step) : length || !replay.ending ? opening : "",
    ),
    reason && html("p", { class: "reason" }, reason),
    loss && html("p", { class: "reason" }, loss),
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

/** @param {Cell[]} cells */
function middleOf(cells) {
  /** @param {number[]} numbers */
  const middle = (numbers) => (Math.min(...numbers) + Math.max(...numbers)) >> 1;
  return {
    row: middle(cells.map(({ row }) => row)),
    column: middle(cells.map(({ column }) => column)),
  };
}

/**
 * @param {Game} game
 * @param {{replay: Replay, caption?: HTMLElement}[]} games One or two.
 * @param {Settings & {moment?: Moment}} settings It opens at the moment, or else at the marked step.
 */
export function createViewer(game, games, settings = {}) {
  // A phone has room for a part of each of two boards, and they must be seen together.
  const inPart = games.length > 1 && matchMedia("(max-width: 40rem)").matches;
  const sides = games.map(({ replay, caption }) => {
    const timeline = new Timeline(game, replay);
    const board = new Board(game, timeline.position, inPart ? { whole: 6, part: 5 } : undefined);
    const words = html("div", { class: "commentary" });
    return {
      timeline,
      board,
      words,
      element: html("div", { class: "side" }, caption, board.element, words),
    };
  });
  const element = html("div", { class: settings.inReport ? "viewer in-report" : "viewer" });

  /** @type {(step: number, milliseconds: number, playing: boolean) => void} */
  const draw = (step, milliseconds, playing) => {
    element.style.setProperty("--pace", `${milliseconds}ms`);
    const moves = sides.map(({ timeline }) => timeline.seek(step));
    // With tiles missing, the fault is in those, and the move may be as good as the right game's.
    const lost = sides.flatMap(({ timeline }) => timeline.lostAt(step));
    // Later on the games have little in common, and rings everywhere would say nothing.
    const rings = sides.map(({ timeline }, index) => {
      const other = sides[1 - index]?.timeline.position;
      if (!other || step !== settings.marked) {
        return [];
      }
      return lost.length ? lost : differences(timeline.position, other);
    });
    sides.forEach(({ timeline, board, words }, index) => {
      board.show(timeline.position, { move: moves[index], ringed: rings[index] });
      if (rings[index].length) {
        board.centreOn(middleOf(rings.flat()));
        board.reveal(rings[index][0]);
      }
      words.setAttribute("aria-live", playing ? "off" : "polite");
      fill(words, ...commentary(timeline));
    });
  };

  const [longest] = sides
    .map(({ timeline }) => timeline)
    .sort((left, right) => right.length - left.length);
  const controls = new Controls(longest, draw, game.twoPlayer ? _("Move") : _("Turn"), settings);
  fill(
    element,
    html(
      "div",
      { class: sides.length === 1 ? "sides single" : "sides pair" },
      ...sides.map((side) => side.element),
      controls.element,
    ),
    html("div", { class: "footnotes" }, legend(game), keyHelp(!game.twoPlayer)),
  );
  /** @param {Moment} [moment] */
  const open = (moment) =>
    controls.show(moment?.turn ? longest.stepAt(moment) : (settings.marked ?? 0));
  open(settings.moment);
  return { element, controls, open };
}

/**
 * A viewer that is the only one of its page, and keeps its moment in the page's address.
 * @type {typeof createViewer}
 */
export function createLinkedViewer(game, games, settings) {
  const read = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  /** @param {Moment} moment */
  const onMoment = (moment) => replaceAddress(String(new URLSearchParams(moment)));
  const viewer = createViewer(game, games, { ...settings, moment: read(), onMoment });
  addEventListener("hashchange", () => viewer.open(read()));
  return viewer;
}
