// A two-player game against the perfect opponent. The engine lists the legal moves and says what
// each is worth; this only remembers which were chosen.

import { Board } from "../viewer/board.js";
import { isTypedIn } from "../viewer/controls.js";
import { sameCell } from "../viewer/data.js";
import { button, fill, html, svg } from "../viewer/dom.js";
import { CELL } from "../viewer/shapes.js";
import { Timeline } from "../viewer/timeline.js";
import { commentary } from "../viewer/viewer.js";
import { _, format } from "../viewer/words.js";
import { ARROW_STEPS, chooser, setAvailable } from "./widgets.js";

/** @import { Branch, Cell, Game } from "../viewer/data.js" */
/** @import { Analysis, Engine, Language } from "./engine.js" */
/** @import { Search } from "./search.js" */
/** @import { MatchState, Preferences } from "./session.js" */

/** The opponent lets the visitor's move be seen before it answers. */
const REPLY_MILLISECONDS = 450;

/**
 * A cell that may be stepped onto, with what that is worth if it is known.
 * @param {Cell} cell
 * @param {Branch | undefined} hint
 * @param {boolean} isTaken The other player is there, and must still be seen.
 */
function drawChoice(cell, hint, isTaken) {
  const transform = `translate(${cell.column * CELL} ${cell.row * CELL})`;
  const label = hint && [hint.winner, hint.length].filter(Boolean).join(" ");
  const y = isTaken ? 76 : 29;
  return svg(
    "g",
    { class: hint?.best ? "choice best" : "choice", transform },
    svg("rect", { class: "frame", x: 7, y: 6, width: 86, height: 81, rx: 12 }),
    label && svg("rect", { class: "tag", x: 12, y, width: 76, height: 35, rx: 17 }),
    label && svg("text", { x: 50, y: y + 18, "font-size": label.length > 4 ? 22 : 26 }, label),
  );
}

export class Match {
  #engine;
  #search;
  #game;
  #question;
  #onChange;
  #board;
  #side;
  #sides;
  #path = "";
  #abandoned;
  #isOver = false;
  /** @type {Cell[]} The visitor's legal moves. None while it is not the visitor's turn. */
  #choices = [];
  #at = { row: 0, column: 0 };
  /** @type {Cell[]} */
  #players = [];
  /** @type {Map<string, Analysis>} By the path to each position that has been solved. */
  #solved = new Map();
  #preferences;
  #isComputersTurn = false;
  #timer = 0;
  #listening = new AbortController();
  #turn = html("p", { class: "turn" });
  #words = html("div", { class: "commentary", "aria-live": "polite" });
  #hint = button(_("Hints"), () => this.#setHints(!this.#preferences.hints));
  #undo = button(_("Undo"), () => this.#takeBack());
  #restart = button(_("Start again"), () => this.#lastVisitorsMove() >= 0 && this.#startAgain(0));
  #steps = [
    ["ArrowUp", "↑", _("Up")],
    ["ArrowDown", "↓", _("Down")],
    ["ArrowLeft", "←", _("Left")],
    ["ArrowRight", "→", _("Right")],
  ].map(([key, arrow, name]) => {
    const worth = html("span", { class: "worth" });
    const control = button(html("span", { role: "img", "aria-label": name }, arrow), () =>
      this.#choose(this.#toward(key)),
    );
    control.append(worth);
    return { key, control, worth };
  });

  /**
   * @param {Engine} engine
   * @param {Search<"analyze">} search
   * @param {Game} game
   * @param {MatchState & {input: string}} state
   * @param {Preferences} preferences
   * @param {(state: MatchState) => void} onChange
   */
  constructor(engine, search, game, { input, side, path, abandoned = [] }, preferences, onChange) {
    this.#preferences = preferences;
    this.#engine = engine;
    this.#search = search;
    this.#game = game;
    this.#question = { game: game.name, input };
    this.#side = side;
    this.#abandoned = [...abandoned];
    this.#onChange = onChange;
    this.#board = new Board(
      game,
      new Timeline(game, engine.follow(this.#question).replay).position,
    );
    this.#board.picture.addEventListener("click", (event) => {
      const cell = this.#board.cellAt(event);
      this.#choose(this.#choices.findIndex((choice) => cell && sameCell(choice, cell)));
    });
    document.addEventListener("keydown", (event) => this.#press(event), {
      signal: this.#listening.signal,
    });
    /** @type {[string, string][]} */
    const sides = ["A", "B"].map((name) => [name, format(_("Play as %s"), name)]);
    const changeSide = (/** @type {string} */ chosen) => {
      // A finished match was won or lost by the side that played it.
      if (this.#isOver && this.#path) {
        this.#startAgain(0, chosen);
      } else {
        this.#side = chosen;
        this.#go(this.#path);
      }
    };
    this.#sides = chooser("side", _("Your side"), sides, side, changeSide);
    // Radio buttons would keep the arrow keys, which are wanted for the moves now.
    this.#board.element.tabIndex = -1;
    const focusBoard = () => this.#board.element.focus({ preventScroll: true });
    this.#sides.addEventListener("change", focusBoard);
    this.#sides.addEventListener(
      "keyup",
      ({ key }) => [" ", "Enter"].includes(key) && focusBoard(),
    );
    this.element = html(
      "div",
      { class: "match" },
      html("div", { class: "heading" }, this.#turn, this.#sides),
      // Whatever changes its height comes after all that can be pressed.
      html("div", { class: "row" }, this.#hint, this.#undo, this.#restart),
      this.#board.element,
      html("div", { class: "steps" }, ...this.#steps.map(({ control }) => control)),
      search.element,
      this.#words,
    );
    search.onChange = (running) => {
      if (this.#isComputersTurn) {
        this.#turn.textContent = running
          ? _("The computer is thinking…")
          : _("The computer's move");
      }
    };
    this.#setHints(preferences.hints);
    this.#go(path);
  }

  /** Stops thinking and listening, for good. */
  close() {
    this.#stopThinking();
    this.#listening.abort();
  }

  #stopThinking() {
    clearTimeout(this.#timer);
    this.#search.drop();
  }

  /** @param {number} moves How many have been made. */
  #isVisitorsTurn(moves) {
    return "AB"[moves % 2] === this.#side;
  }

  /** @param {string} path */
  #go(path) {
    this.#stopThinking();
    const { replay, choices, outcome, winner } = this.#engine.follow({ ...this.#question, path });
    const timeline = new Timeline(this.#game, replay);
    const move = timeline.seek(timeline.length);
    // A path from an address may go on past its last legal move.
    this.#path = path.slice(0, timeline.length);
    const visitors = this.#isVisitorsTurn(timeline.length);
    this.#choices = visitors ? choices : [];
    this.#isOver = choices.length === 0;
    this.#isComputersTurn = !visitors && choices.length > 0;
    this.#at = timeline.position.pieces[timeline.length % 2];
    this.#players = timeline.position.pieces;
    this.#board.show(timeline.position, { move });
    this.#tell(timeline, outcome);
    if (choices.length) {
      this.#turn.textContent = visitors ? _("Your move") : _("The computer is thinking…");
    } else if (winner) {
      this.#turn.textContent = winner === this.#side ? _("You win!") : _("The computer wins.");
    } else {
      this.#turn.textContent = _("The game is over.");
    }
    setAvailable(this.#undo, this.#lastVisitorsMove() >= 0 || this.#abandoned.length > 0);
    setAvailable(this.#restart, this.#lastVisitorsMove() >= 0);
    this.#drawChoices();
    this.#sides.querySelectorAll("input").forEach((radio) => {
      radio.checked = radio.value === this.#side;
    });
    this.#onChange({ side: this.#side, path: this.#path, abandoned: [...this.#abandoned] });
    const explain = () => this.#explain(timeline, outcome);
    if (choices.length && !visitors) {
      this.#reply(choices.length);
    } else if (choices.length && this.#preferences.hints) {
      this.#analyze(this.#path, ({ branches }) => {
        this.#drawChoices(branches);
        explain();
      });
    } else {
      explain();
    }
  }

  /**
   * Solves, one after another, the positions that the words under the board speak of.
   * @param {Timeline} timeline
   * @param {string} [outcome] Once the game is over.
   */
  #explain(timeline, outcome) {
    const { length } = timeline;
    const review = outcome && length ? [0, this.#firstDoubtfulMove()] : [];
    const wanted = [length - 1, length - 2, ...review].find(
      (made) => made >= 0 && !this.#analysisAfter(made),
    );
    if (wanted !== undefined) {
      this.#analyze(this.#path.slice(0, wanted), () => {
        this.#tell(timeline, outcome);
        this.#explain(timeline, outcome);
      });
    }
  }

  /** @param {number} made How many moves. */
  #analysisAfter(made) {
    return this.#solved.get(this.#path.slice(0, made));
  }

  /** @param {number} made How many moves came before it. */
  #reasonFor(made) {
    return this.#analysisAfter(made)?.reasons[Number(this.#path[made])];
  }

  /** How many moves came before the visitor's first that is not known to be a best one, or -1. */
  #firstDoubtfulMove() {
    return [...this.#path].findIndex(
      (choice, made) =>
        this.#isVisitorsTurn(made) && !this.#analysisAfter(made)?.branches[Number(choice)].best,
    );
  }

  /**
   * The last two moves and the end, with as much of the reasons as is known.
   * @param {Timeline} timeline
   * @param {string} [outcome]
   */
  #tell(timeline, outcome) {
    const { length } = timeline;
    const earlier =
      length > 1 &&
      html(
        "div",
        { class: "earlier" },
        html("p", {}, timeline.sentence(length - 1)),
        html("p", { class: "reason" }, this.#reasonFor(length - 2)),
      );
    fill(
      this.#words,
      earlier,
      ...commentary(timeline, this.#reasonFor(length - 1)),
      outcome && html("p", { class: "ending" }, outcome),
      ...(outcome && length ? this.#review(timeline) : []),
    );
  }

  /** @param {Timeline} timeline */
  #review(timeline) {
    const best = this.#analysisAfter(0)?.outcome;
    const possible =
      best &&
      html("p", { class: "possible" }, format(_("With perfect play on both sides: %s"), best));
    const made = this.#firstDoubtfulMove();
    const reason = made >= 0 && this.#reasonFor(made);
    if (!reason) {
      const flawless = made < 0 && this.#lastVisitorsMove() >= 0;
      const praise = _("You never lost ground: each of your moves was as good as any.");
      return [possible, flawless && html("p", { class: "ground-lost" }, praise)];
    }
    return [
      possible,
      html(
        "div",
        { class: "ground-lost" },
        html("strong", {}, _("You first lost ground here:")),
        html("p", {}, timeline.sentence(made + 1)),
        html("p", { class: "reason" }, reason),
      ),
      button(_("Try that move again"), () => this.#startAgain(made)),
    ];
  }

  /** @param {number} choiceCount */
  #reply(choiceCount) {
    const due = performance.now() + REPLY_MILLISECONDS;
    /** @param {number} choice */
    const play = (choice) => {
      this.#timer = setTimeout(() => this.#go(this.#path + choice), due - performance.now());
    };
    if (choiceCount === 1) {
      play(0);
    } else {
      this.#analyze(this.#path, ({ branches }) => play(branches.findIndex(({ best }) => best)));
    }
  }

  /**
   * @param {string} path
   * @param {(analysis: Analysis) => void} onSolved
   */
  #analyze(path, onSolved) {
    const language = /** @type {Language} */ (document.documentElement.lang);
    const known = this.#solved.get(path);
    if (known) {
      onSolved(known);
      return;
    }
    this.#search.start({ ...this.#question, path }, ({ [language]: analysis }) => {
      this.#solved.set(path, analysis);
      onSolved(analysis);
    });
  }

  /** @param {Branch[]} hints */
  #drawChoices(hints = []) {
    fill(
      this.#board.overlay,
      ...this.#choices.map((cell, index) =>
        drawChoice(
          cell,
          hints[index],
          this.#players.some((player) => sameCell(player, cell)),
        ),
      ),
    );
    for (const { key, control, worth } of this.#steps) {
      const choice = this.#toward(key);
      const hint = hints[choice];
      setAvailable(control, choice >= 0);
      control.classList.toggle("best", hint?.best ?? false);
      fill(worth, hint?.outcome, hint?.best && html("strong", {}, _("Best")));
    }
  }

  /**
   * Which legal move goes the way of an arrow key, or -1.
   * @param {string} key
   */
  #toward(key) {
    const step = ARROW_STEPS[key];
    const { row, column } = this.#at;
    return this.#choices.findIndex(
      (cell) => step && sameCell(cell, { row: row + step.row, column: column + step.column }),
    );
  }

  /** @param {number} choice */
  #choose(choice) {
    if (choice >= 0) {
      this.#go(this.#path + choice);
    }
  }

  /** How many moves had been made before the visitor's last, or less than 0. */
  #lastVisitorsMove() {
    return this.#path.length - (this.#isVisitorsTurn(this.#path.length) ? 2 : 1);
  }

  /** @param {number} kept How many of the moves stand. */
  #startAgain(kept, side = this.#side) {
    this.#abandoned.push({ side: this.#side, path: this.#path, kept });
    this.#side = side;
    this.#go(this.#path.slice(0, kept));
  }

  /** The visitor's last move, or a new start if they have made none since. */
  #takeBack() {
    const before = this.#abandoned.at(-1);
    if (before && this.#lastVisitorsMove() < before.kept) {
      this.#abandoned.pop();
      this.#side = before.side;
      this.#go(before.path);
    } else if (this.#lastVisitorsMove() >= 0) {
      this.#go(this.#path.slice(0, this.#lastVisitorsMove()));
    }
  }

  /** @param {boolean} hints */
  #setHints(hints) {
    this.#preferences.hints = hints;
    this.#hint.setAttribute("aria-pressed", String(hints));
    this.element.classList.toggle("hinting", hints);
    if (this.#choices.length) {
      this.#go(this.#path);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const typing = isTypedIn(event.target) || event.target instanceof HTMLPreElement;
    if (ARROW_STEPS[event.key] && !typing && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      this.#choose(this.#toward(event.key));
    }
  }
}
