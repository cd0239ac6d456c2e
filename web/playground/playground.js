// The playground as a whole: what is chosen, and which parts are on show for it.

import { Board } from "../viewer/board.js";
import { readPosition } from "../viewer/data.js";
import { fill, html } from "../viewer/dom.js";
import { answerLine, masthead, rulesCard } from "../viewer/parts.js";
import { createViewer } from "../viewer/viewer.js";
import { _, format } from "../viewer/words.js";
import { readAddress, writeAddress } from "./address.js";
import { Editor } from "./editor.js";
import { Form } from "./form.js";
import { Match } from "./match.js";
import { Search } from "./search.js";
import { chooser } from "./widgets.js";

/** @import { Game, JsonPosition, Replay } from "../viewer/data.js" */
/** @import { Shared } from "./address.js" */
/** @import { Bilingual, Engine, Language } from "./engine.js" */

const FIRST_GAME = "newgame2";

export class Playground {
  #engine;
  #solving;
  #analyzing;
  #onLanguage;
  /** @type {Language} */
  #language = "en";
  /** @type {Game[]} */
  #games = [];
  /** @type {Shared} */
  #state = { game: FIRST_GAME, input: "", mode: "replay", side: "A", path: "" };
  /** @type {Map<string, string>} The input that each game had when it was left. */
  #inputs = new Map();
  /** @type {JsonPosition | undefined} Missing while the input is not a position. */
  #position;
  /** @type {string | undefined} The answer that the input gives for itself. */
  #stated;
  /** @type {{game: string, input: string, replay?: Bilingual<Replay>, step?: number} | undefined} */
  #solution;
  /** @type {Form | undefined} */
  #form;
  /** @type {Editor | undefined} */
  #editor;
  #closeStage = () => {};
  #main = html("div", { class: "columns" });
  #answer = html("div", { "aria-live": "polite" });
  #stage = html("div", { class: "stage" });

  /**
   * @param {Engine} engine
   * @param {BufferSource} code The engine's, for the workers.
   * @param {(language: Language) => void} onLanguage Called when the visitor picks one.
   */
  constructor(engine, code, onLanguage) {
    this.#engine = engine;
    this.#solving = new Search(code, "solve");
    this.#analyzing = new Search(code, "analyze");
    this.#onLanguage = onLanguage;
  }

  /**
   * Shows what an address of the page holds.
   * @param {string} address
   * @param {Language} [language]
   */
  open(address, language = this.#language) {
    const games = this.#engine.games();
    const { game: name = FIRST_GAME, input, mode = "", side, path = "" } = readAddress(address);
    const known = games.find((each) => each.name === this.#engine.find(name));
    const game = known ?? games[0];
    this.#state = {
      game: game.name,
      input: input ?? game.example,
      mode: ["edit", "play"].includes(mode) ? mode : "replay",
      side: side === "B" ? "B" : "A",
      path,
    };
    this.#drawPage(language);
    if (!known) {
      const warning = format(_("The link names an unknown game, %s. Choose one above."), name);
      this.#form?.element.prepend(html("p", { class: "remark warning", role: "alert" }, warning));
    }
  }

  get #game() {
    return this.#games.find(({ name }) => name === this.#state.game) ?? this.#games[0];
  }

  /** @param {Language} language */
  #drawPage(language) {
    this.#language = document.documentElement.lang = language;
    this.#engine.setLanguage(language);
    this.#games = this.#engine.games();
    /** @type {[Language, HTMLElement][]} */
    const languages = [
      ["en", html("span", { lang: "en" }, "English")],
      ["ko", html("span", { lang: "ko" }, "한국어")],
    ];
    const switchLanguage = (/** @type {Language} */ chosen) => {
      const hadFocus = document.activeElement?.matches(":focus-visible");
      this.#onLanguage(chosen);
      this.#drawPage(chosen);
      if (hadFocus) {
        document.querySelector(/** @type {"input"} */ (".language :checked"))?.focus();
      }
    };
    /** @type {[string, HTMLElement, HTMLElement][]} */
    const games = this.#games.map(({ name, title, number }) => [
      name,
      html("strong", {}, title),
      html("small", {}, number ? `${name} · ${number}` : name),
    ]);
    fill(
      document.body,
      masthead(
        html("h1", {}, _("Playground")),
        chooser("language", _("Language"), languages, language, switchLanguage),
      ),
      html(
        "main",
        {},
        chooser("games", _("Game"), games, this.#state.game, (name) => this.#chooseGame(name)),
        this.#main,
      ),
    );
    this.#solving.redraw();
    this.#drawGame();
  }

  /**
   * The input stays if the other game can read it, so that two games can be compared on it.
   * @param {string} game
   */
  #chooseGame(game) {
    const { input } = this.#state;
    this.#inputs.set(this.#state.game, input);
    this.#state = { ...this.#state, game, path: "" };
    if (this.#engine.read(this.#state).error) {
      this.#state.input = this.#inputs.get(game) ?? this.#game.example;
    }
    this.#drawGame();
  }

  #drawGame() {
    const game = this.#game;
    document.title = `${game.title} · malpan`;
    /** @type {[string, string][]} */
    const modes = [
      ["replay", _("Watch")],
      ["edit", _("Edit")],
    ];
    if (game.twoPlayer) {
      modes.push(["play", _("Play a match")]);
    } else if (this.#state.mode === "play") {
      this.#state.mode = "replay";
    }
    const chooseMode = (/** @type {string} */ mode) => {
      this.#state.mode = mode;
      this.#drawStage();
    };
    this.#form = new Form(this.#engine, game, (input) => this.#setInput(input));
    this.#editor = undefined;
    fill(
      this.#main,
      this.#form.element,
      html(
        "section",
        { class: "card table" },
        chooser("modes", _("What to do"), modes, this.#state.mode, chooseMode),
        this.#answer,
        this.#solving.element,
        this.#stage,
      ),
      rulesCard(game),
    );
    this.#read();
  }

  /** @param {string} input */
  #setInput(input) {
    this.#state = { ...this.#state, input, path: "" };
    this.#read();
  }

  #read() {
    const reading = this.#engine.read(this.#state);
    this.#position = reading.error ? undefined : reading.position;
    this.#stated = reading.error ? undefined : reading.stated;
    this.#form?.show(this.#state.input, reading);
    this.#drawStage();
  }

  #share() {
    this.#form?.setShareable(writeAddress(this.#state));
  }

  /** Starts or drops the search for the answer. A match has a search of its own. */
  #solve() {
    const { game, input, mode } = this.#state;
    const wanted = this.#position && mode !== "play";
    const current = this.#solution?.game === game && this.#solution.input === input;
    if (!current || (!wanted && !this.#solution?.replay)) {
      this.#solving.drop();
      this.#solution = undefined;
    }
    if (wanted && !this.#solution) {
      this.#solution = { game, input };
      this.#solving.start({ game, input }, (replay) => {
        this.#solution = { game, input, replay };
        this.#drawStage();
      });
    }
    return wanted ? this.#solution?.replay?.[this.#language] : undefined;
  }

  #drawStage() {
    this.#closeStage();
    this.#closeStage = () => {};
    this.#share();
    const replay = this.#solve();
    const stated = this.#stated;
    const warning =
      replay &&
      stated &&
      stated !== replay.answer &&
      format(_("The input gives %s as its result, which is not the answer."), stated);
    fill(
      this.#answer,
      replay && answerLine(replay),
      warning && html("p", { class: "remark warning" }, warning),
    );
    this.#answer.className = this.#position && this.#state.mode !== "play" ? "result" : "";
    const element = this.#stageElement(replay);
    // Put back, the editor would lose the focus.
    if (element.parentNode !== this.#stage) {
      fill(this.#stage, element);
    }
  }

  /** @param {Replay} [replay] */
  #stageElement(replay) {
    const game = this.#game;
    const { input, mode } = this.#state;
    if (!this.#position) {
      const advice = input.trim()
        ? _("The board will appear when the input can be read.")
        : _("Paste an input, or choose an example.");
      return html("p", { class: "empty" }, advice);
    }
    if (mode === "edit") {
      this.#editor ??= new Editor(this.#engine, game, input, this.#position, (edited) =>
        this.#setInput(edited),
      );
      this.#editor.show(input, this.#position);
      return this.#editor.element;
    }
    if (mode === "play") {
      const match = new Match(this.#engine, this.#analyzing, game, this.#state, (side, path) => {
        this.#state = { ...this.#state, side, path };
        this.#share();
      });
      this.#closeStage = () => match.close();
      return match.element;
    }
    if (!replay) {
      return html(
        "div",
        { class: "waiting" },
        new Board(game, readPosition(game, this.#position)).element,
      );
    }
    const { element, controls } = createViewer(game, [{ replay }]);
    const solution = this.#solution;
    controls.go(solution?.step ?? 0);
    this.#closeStage = () => {
      controls.close();
      if (solution) {
        solution.step = controls.step;
      }
    };
    return element;
  }
}
