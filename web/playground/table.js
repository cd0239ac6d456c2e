// A game's input, and beside it the board: to watch, to edit, to play a match on, or as a tree.

import { Board } from "../viewer/board.js";
import { readPosition } from "../viewer/data.js";
import { button, fill, html } from "../viewer/dom.js";
import { answerLine, copyButton, rulesCard } from "../viewer/parts.js";
import { Tree } from "../viewer/tree.js";
import { createViewer } from "../viewer/viewer.js";
import { _, format } from "../viewer/words.js";
import { writeAddress } from "./address.js";
import { Editor, blankInput } from "./editor.js";
import { examplesOf } from "./examples.js";
import { InputField } from "./input_field.js";
import { Match } from "./match.js";
import { Search } from "./search.js";
import { menu, setAvailable } from "./widgets.js";

/** @import { Game, JsonPosition, Replay } from "../viewer/data.js" */
/** @import { Accepted, Bilingual, Engine, Language } from "./engine.js" */
/** @import { Session } from "./session.js" */

/** The searches, which go on while the table is drawn anew. */
export class Searches {
  /** @type {{game: string, input: string, replay?: Bilingual<Replay>} | undefined} */
  solution;

  /** @param {BufferSource} code The engine's. */
  constructor(code) {
    this.solving = new Search(code, "solve");
    this.analyzing = new Search(code, "analyze");
  }

  /** Drops the search for an answer, but keeps one that has been found. */
  stopSolving() {
    if (!this.solution?.replay) {
      this.solving.drop();
      this.solution = undefined;
    }
  }
}

export class Table {
  #engine;
  #session;
  #searches;
  #game;
  #mode;
  #field;
  /** @type {Accepted | undefined} Missing while the input is not a position. */
  #reading;
  /** @type {Editor | undefined} */
  #editor;
  #closeStage = () => {};
  /** Brings the address up to the very move, in a replay that is playing. */
  #noteMoment = () => {};
  #share = copyButton(_("Copy link"), () => {
    this.#noteMoment();
    return location.href;
  });
  #tooLarge = html("span", { class: "quiet", hidden: true }, _("Too large for a link"));
  #undoInput = button(_("Undo"), () => this.#undo(), {
    "aria-label": _("Undo the last change to the input"),
  });
  #undoEdit = button(_("Undo"), () => this.#undo());
  #answer = html("div", { "aria-live": "polite" });
  #claim = html("div");
  #stage = html("div", { class: "stage" });

  /**
   * @param {Engine} engine
   * @param {Session} session
   * @param {Searches} searches
   * @param {Game} game
   * @param {string} mode "replay", "edit", "play" or "tree".
   */
  constructor(engine, session, searches, game, mode) {
    this.#engine = engine;
    this.#session = session;
    this.#searches = searches;
    this.#game = game;
    this.#mode = mode;
    this.#field = new InputField("input", game, (input) => this.#setInput(input));
    const drawOne = () =>
      this.#setInput(engine.draw(game.name, Math.floor(Math.random() * 2 ** 31)));
    const examples = menu(_("Examples"), examplesOf(game), ({ input }) => this.#setInput(input));
    const title = html("h2", {}, html("label", { for: "input" }, _("Input")));
    searches.solving.redraw();
    this.element = html(
      "div",
      { class: "columns" },
      html(
        "section",
        { class: "card form" },
        html("div", { class: "heading" }, title, this.#share, this.#tooLarge),
        html("div", { class: "row" }, examples, button(_("Random"), drawOne), this.#undoInput),
        this.#field.box,
        this.#field.remarks,
      ),
      html(
        "section",
        { class: "card table" },
        mode !== "play" && html("div", { class: "result" }, this.#answer, searches.solving.element),
        this.#stage,
        this.#claim,
      ),
      rulesCard(game),
    );
    this.#read();
  }

  close() {
    this.#field.settle();
    this.#closeStage();
    this.#closeStage = () => {};
    // An answer that comes now is kept for the next table.
    this.#searches.solving.onResult = () => {};
  }

  get #sheet() {
    return this.#session.sheetOf(this.#game);
  }

  /** @param {string} input */
  #setInput(input) {
    this.#session.setInput(this.#game, input);
    this.#read();
  }

  #undo() {
    this.#session.undo(this.#game);
    this.#read();
  }

  #read() {
    const { input, earlier } = this.#sheet;
    const reading = this.#engine.read({ game: this.#game.name, input });
    this.#reading = reading.error ? undefined : reading;
    this.#field.show(input, reading);
    [this.#undoInput, this.#undoEdit].forEach((undo) => setAvailable(undo, earlier.length > 0));
    this.#drawStage();
  }

  #writeAddress() {
    const { input, side, path, moment, node } = this.#sheet;
    const mode = this.#mode;
    const fits = writeAddress({
      game: this.#game.name,
      input,
      ...((mode === "play" || path) && { side, path }),
      ...(mode === "replay" && moment),
      ...(mode === "tree" && node && { node }),
      mode,
    });
    this.#share.hidden = !fits;
    this.#tooLarge.hidden = fits;
    this.#session.store();
  }

  /** Starts or drops the search for the answer. A match and a tree have a search of their own. */
  #solve() {
    const searches = this.#searches;
    const question = { game: this.#game.name, input: this.#sheet.input };
    if (searches.solution?.game !== question.game || searches.solution.input !== question.input) {
      searches.solution = undefined;
      searches.stopSolving();
    }
    if (!this.#reading || this.#mode === "play" || this.#mode === "tree") {
      searches.stopSolving();
      return undefined;
    }
    searches.solving.onResult = () => this.#drawStage();
    if (!searches.solution) {
      searches.solution = question;
      searches.solving.start(question, (replay) => (searches.solution = { ...question, replay }));
    }
    return searches.solution.replay?.[/** @type {Language} */ (document.documentElement.lang)];
  }

  #drawStage() {
    this.#closeStage();
    this.#closeStage = this.#noteMoment = () => {};
    this.#writeAddress();
    const replay = this.#solve();
    const stated = this.#reading?.stated;
    const warning =
      replay &&
      stated &&
      stated !== replay.answer &&
      format(_("The input gives %s as its result, which is not the answer."), stated);
    fill(this.#answer, replay && answerLine(replay));
    fill(this.#claim, warning && html("p", { class: "remark warning" }, warning));
    const element = this.#reading
      ? this.#boardElement(this.#reading.position, replay)
      : this.#noBoard();
    // Put back, the editor would lose the focus.
    if (element.parentNode !== this.#stage) {
      fill(this.#stage, element);
    }
  }

  #noBoard() {
    if (this.#sheet.input.trim()) {
      return html("p", { class: "empty" }, _("The board will appear when the input can be read."));
    }
    return html(
      "div",
      { class: "empty" },
      html("p", {}, _("Paste an input, or choose an example.")),
      button(_("Start from a blank board"), () =>
        this.#setInput(blankInput(this.#engine, this.#game)),
      ),
    );
  }

  /**
   * @param {JsonPosition} position
   * @param {Replay} [replay]
   */
  #boardElement(position, replay) {
    const [engine, game, sheet] = [this.#engine, this.#game, this.#sheet];
    const { preferences } = this.#session;
    /** @param {Partial<typeof sheet>} change */
    const keep = (change) => {
      Object.assign(sheet, change);
      this.#writeAddress();
    };
    if (this.#mode === "edit") {
      const onInput = (/** @type {string} */ input) => this.#setInput(input);
      this.#editor ??= new Editor(engine, game, position, preferences, onInput, this.#undoEdit);
      this.#editor.show(position);
      return this.#editor.element;
    }
    if (this.#mode === "play") {
      const match = new Match(engine, this.#searches.analyzing, game, sheet, preferences, keep);
      this.#closeStage = () => match.close();
      return match.element;
    }
    if (this.#mode === "tree") {
      return this.#treeElement(position, (node) => keep({ node }));
    }
    if (!replay) {
      return html(
        "div",
        { class: "waiting" },
        new Board(game, readPosition(game, position)).element,
      );
    }
    const { element, controls } = createViewer(game, [{ replay }], {
      preferences,
      moment: sheet.moment,
      onMoment: (moment) => keep({ moment }),
    });
    this.#closeStage = () => controls.close();
    this.#noteMoment = () => controls.tellMoment();
    return element;
  }

  /**
   * @param {JsonPosition} position
   * @param {(path: string) => void} onOpen
   */
  #treeElement(position, onOpen) {
    const [game, search] = [this.#game, this.#searches.analyzing];
    const { input, node: path } = this.#sheet;
    const language = /** @type {Language} */ (document.documentElement.lang);
    search.onChange = () => {};
    this.#closeStage = () => search.drop();
    /** @type {import("../viewer/tree.js").Settings["solve"]} */
    const solve = (path, onSolved) => {
      search.start({ game: game.name, input, path }, ({ [language]: node }) => {
        if (!path) {
          fill(this.#answer, answerLine({ ...node, answer: String(node.length) }));
        }
        onSolved(node);
      });
      return search.element;
    };
    return new Tree(game, readPosition(game, position), undefined, { solve, path, onOpen }).element;
  }
}
