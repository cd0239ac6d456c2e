// A minimax tree to explore. Each move is a <details>, which draws the replies when first opened.

import { Board } from "./board.js";
import { Ground, cellIndex } from "./data.js";
import { button, fill, html } from "./dom.js";
import { _, format } from "./words.js";

/** @import { Branch, Branching, Game, Position } from "./data.js" */

/**
 * A node is named by its path: a digit for each move, as in a match.
 * @typedef {object} Settings
 * @property {(path: string, onSolved: (node: Branching) => void) => HTMLElement} [solve]
 *   Solves a node that the tree lacks, in place of any other, and returns a notice to show meanwhile.
 * @property {string} [path] The node to open at first.
 * @property {(path: string) => void} [onOpen] Told the node that the visitor has opened last.
 */

/**
 * Picks the branch to open next, or none with -1.
 * @typedef {(node: Branching, depth: number) => number} Guide
 */

/** Further in, a phone has no width left to indent with. */
const INDENTED_DEPTH = 6;

/** @type {Guide} */
const alongBest = ({ branches }) => branches.findIndex(({ best }) => best);

/** @type {(node?: Branching) => boolean} */
const holdsDeparture = (node) =>
  Boolean(node?.departure ?? node?.branches.some(({ after }) => holdsDeparture(after)));

/** @type {Guide} */
const towardDeparture = ({ branches }) => branches.findIndex(({ after }) => holdsDeparture(after));

/**
 * @param {Position} position
 * @param {Branch} branch
 * @returns {Position}
 */
function positionAfter(position, { piece, row, column, vanishes }) {
  const [ground, pieces] = [position.ground.slice(), [...position.pieces]];
  if (vanishes) {
    ground[cellIndex(position, pieces[piece])] = Ground.NONE;
  }
  pieces[piece] = { ...pieces[piece], row, column };
  return { ...position, ground, pieces };
}

/** What hangs under one position: how its value is chosen, and its moves. */
class Level {
  element = html("div", { class: "level" });
  /** @type {Move[]} */
  moves = [];

  /**
   * @param {Tree} tree
   * @param {Position} position
   * @param {string} path
   * @param {Branching} [node]
   */
  constructor(tree, position, path, node) {
    this.tree = tree;
    this.position = position;
    this.path = path;
    this.node = node;
    this.element.classList.toggle("deep", path.length > INDENTED_DEPTH);
  }

  /** @param {Guide} [guide] */
  show(guide) {
    if (!this.node) {
      this.tree.solve(this, guide);
    } else if (!this.element.querySelector(".rule")) {
      this.#draw(this.node);
    }
    if (this.node && guide) {
      this.moves[guide(this.node, this.path.length)]?.open(guide);
    }
  }

  /** @param {Branching} node */
  #draw({ rule, length, departure, branches }) {
    this.moves = branches.map((branch, index) => new Move(this, branch, index));
    const carried = format(
      _("The move that led here is worth 1 + %1$s = %2$s."),
      length,
      length + 1,
    );
    fill(
      this.element,
      departure && html("p", { class: "departure" }, departure),
      html("p", { class: "rule" }, rule, this.path && ` ${carried}`),
      ...this.moves.map(({ element }) => element),
    );
  }
}

class Move {
  #level;

  /**
   * @param {Level} above
   * @param {Branch} branch
   * @param {number} index
   */
  constructor({ tree, position, path }, branch, index) {
    const { piece, text, outcome, winner, best, after } = branch;
    const level = (this.#level = new Level(
      tree,
      positionAfter(position, branch),
      path + index,
      after,
    ));
    const board = new Board(tree.game, level.position);
    board.show(level.position, {
      move: { piece, from: position.pieces[piece], to: branch, changed: [] },
    });
    board.element.setAttribute("aria-hidden", "true");
    const summary = html(
      "summary",
      {},
      board.element,
      html(
        "span",
        { class: "words" },
        html("span", { class: "step" }, format(_("Move %lld: %s"), level.path.length, text)),
        html(
          "span",
          { class: "worth" },
          html("span", { class: `value ${winner.toLowerCase()}` }, outcome),
          best && html("strong", {}, _("Best")),
        ),
      ),
    );
    this.element = html("details", { class: best ? "move best" : "move" }, summary, level.element);
    summary.addEventListener("click", (event) => {
      // It keeps the focus, so that the arrow keys go on from here.
      event.stopPropagation();
      event.preventDefault();
      if (this.element.open) {
        this.element.open = false;
        tree.onOpen(path);
      } else {
        this.open();
      }
    });
  }

  /** @param {Guide} [guide] */
  open(guide) {
    this.element.open = true;
    this.#level.tree.onOpen(this.#level.path);
    this.#level.show(guide);
  }
}

export class Tree {
  #solve;
  /** @type {Level | undefined} */
  #unsolved;

  /**
   * @param {Game} game
   * @param {Position} start
   * @param {Branching | undefined} node
   * @param {Settings} settings
   */
  constructor(game, start, node, { solve, path = "", onOpen = () => {} } = {}) {
    this.game = game;
    this.onOpen = onOpen;
    this.#solve = solve;
    const root = new Level(this, start, "", node);
    const closeAll = () => {
      root.element.querySelectorAll("details").forEach((move) => (move.open = false));
      onOpen("");
    };
    this.element = html(
      "div",
      { class: "tree" },
      html(
        "div",
        { class: "root" },
        new Board(game, start).element,
        html(
          "div",
          { class: "actions" },
          button(_("Open the best line"), () => root.show(alongBest), { class: "small" }),
          button(_("Close all"), closeAll, { class: "small" }),
        ),
      ),
      root.element,
      html(
        "p",
        { class: "quiet" },
        _("Open a move to see the replies. A length counts the move itself."),
        html("span", { class: "keys" }, _("The arrow keys go up and down, open and close.")),
      ),
    );
    root.element.addEventListener("keydown", (event) => this.#press(event));
    root.show(holdsDeparture(node) ? towardDeparture : (_node, depth) => Number(path[depth] ?? -1));
  }

  /**
   * @param {Level} level
   * @param {Guide} [guide]
   */
  solve(level, guide) {
    if (!this.#solve) {
      const words = _("Deeper moves are left out. The values are exact all the same.");
      fill(level.element, html("p", { class: "quiet" }, words));
      return;
    }
    // One node is solved at a time, so one that was still waiting closes again.
    if (this.#unsolved !== level) {
      this.#unsolved?.element.closest("details")?.removeAttribute("open");
    }
    this.#unsolved = level;
    const notice = this.#solve(level.path, (node) => {
      this.#unsolved = undefined;
      level.node = node;
      // What the visitor has closed meanwhile is not opened any further.
      level.show(level.element.closest("details:not([open])") ? undefined : guide);
    });
    fill(level.element, notice);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target, key } = event;
    const move = target instanceof HTMLElement && target.matches("summary") && target.parentElement;
    if (!(move instanceof HTMLDetailsElement) || event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    const shown = [...this.element.querySelectorAll("summary")].filter(
      (summary) => !summary.parentElement?.parentElement?.closest(".move:not([open])"),
    );
    const place = shown.findIndex((summary) => summary === target);
    /** @param {Element | null | undefined} other */
    const focusOn = (other) => other?.querySelector("summary")?.focus();
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowUp: () => shown[place - 1]?.focus(),
      ArrowDown: () => shown[place + 1]?.focus(),
      ArrowRight: () => (move.open ? focusOn(move.querySelector(".move")) : shown[place].click()),
      ArrowLeft: () =>
        move.open ? shown[place].click() : focusOn(move.parentElement?.closest(".move")),
      Home: () => shown[0].focus(),
      End: () => shown.at(-1)?.focus(),
    };
    if (actions[key]) {
      // A replay on the same page listens for these keys too.
      event.stopPropagation();
      event.preventDefault();
      actions[key]();
    }
  }
}
