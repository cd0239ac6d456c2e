// The playground as a whole: the language, the game and the tab, and what is on show for them.

import { PROGRAM } from "../checker/program.js";
import { ANOTHER } from "../problem/problem.js";
import { fill, html } from "../viewer/dom.js";
import { masthead } from "../viewer/parts.js";
import { _, format } from "../viewer/words.js";
import { Workbench } from "../workbench/workbench.js";
import { readAddress, writeAddress } from "./address.js";
import { Gallery } from "./gallery.js";
import { Session } from "./session.js";
import { Searches, Table } from "./table.js";
import { chooser } from "./widgets.js";

/** @import { Game } from "../viewer/data.js" */
/** @import { Engine, Language } from "./engine.js" */

const FIRST_GAME = "newgame2";
const MODES = ["check", "replay", "edit", "play", "tree", "mistakes"];

export class Playground {
  #engine;
  #session;
  #searches;
  #workbench;
  #onLanguage;
  /** @type {Language} */
  #language = "en";
  /** @type {Game[]} */
  #games = [];
  #gameName = FIRST_GAME;
  /** Whether another problem is on show, in place of that game. */
  #isAnother = false;
  #mode = "check";
  /** @type {{element: HTMLElement, close: () => void} | undefined} */
  #shown;
  #tabs = html("div");
  #main = html("div");

  /**
   * @param {Engine} engine
   * @param {{whole: BufferSource, search: BufferSource}} codes The engine's, for the workers.
   * @param {(language: Language) => void} onLanguage Called when the visitor picks one.
   */
  constructor(engine, codes, onLanguage) {
    this.#engine = engine;
    this.#session = new Session(engine);
    this.#searches = new Searches(codes.search);
    this.#workbench = new Workbench(engine, this.#session, codes.whole, {
      watch: (input) => this.#watch(input),
      showProblem: () => {
        this.#isAnother = true;
        this.#drawPage(this.#language);
      },
    });
    this.#onLanguage = onLanguage;
  }

  /** @param {string} input */
  #watch(input) {
    // Back then returns to where it came from.
    history.pushState(null, "", location.href);
    this.#session.setInput(this.#game, input);
    this.#mode = "replay";
    this.#drawGame();
    scrollTo(0, 0);
  }

  /**
   * Shows what an address of the page holds.
   * @param {string} address
   * @param {Language} [language]
   */
  open(address, language = this.#language) {
    this.#close();
    this.#games = this.#engine.games();
    const shared = readAddress(address);
    const { game: name, input, mode = "", side, path, turn, move, node, mistake } = shared;
    // Whoever has started the program has most likely come with a problem of their own.
    const usual = this.#workbench.lastGame || (PROGRAM ? ANOTHER : FIRST_GAME);
    const wanted = name ?? (input ? FIRST_GAME : usual);
    this.#isAnother = wanted === ANOTHER && (mode === "check" || (!mode && input === undefined));
    const known = this.#engine.find(wanted === ANOTHER ? FIRST_GAME : wanted);
    this.#gameName = known || this.#games[0].name;
    const isBare = name === undefined && input === undefined;
    this.#mode = MODES.includes(mode) ? mode : isBare || this.#isAnother ? "check" : "replay";
    if (input !== undefined) {
      this.#session.setInput(this.#game, input);
    }
    Object.assign(
      this.#session.sheetOf(this.#game),
      (this.#mode === "play" || path) &&
        (input ?? side ?? path) !== undefined && {
          side: side === "B" ? "B" : "A",
          path: path ?? "",
        },
      (input ?? turn) !== undefined && { moment: { ...(turn && { turn }), ...(move && { move }) } },
      this.#mode === "tree" && (input ?? node) !== undefined && { node },
      mistake && { mistake },
    );
    if (shared.code !== undefined) {
      this.#workbench.receive(shared.code, shared.language);
    }
    this.#drawPage(language);
    const isListed = this.#engine.mistakes(this.#gameName).some(({ id }) => id === mistake);
    const warning = !known
      ? format(_("The link names an unknown game, %s. Choose one above."), name ?? "")
      : mode && mode !== this.#mode
        ? format(
            _("The link names a tab that this game does not have, %s. Choose one above."),
            mode,
          )
        : mistake &&
          !isListed &&
          format(_("The link names an unknown mistake, %s. Choose one from the list."), mistake);
    if (warning) {
      this.#main.prepend(html("p", { class: "remark warning", role: "alert" }, warning));
    }
  }

  get #game() {
    return this.#games.find(({ name }) => name === this.#gameName) ?? this.#games[0];
  }

  /** @param {Language} language */
  #drawPage(language) {
    this.#close();
    this.#language = document.documentElement.lang = language;
    this.#engine.setLanguage(language);
    this.#games = this.#engine.games();
    /** @type {[Language, HTMLElement][]} */
    const languages = [
      ["en", html("span", { lang: "en" }, "English")],
      ["ko", html("span", { lang: "ko" }, "한국어")],
    ];
    const switchLanguage = (/** @type {Language} */ other) => {
      const hadFocus = document.activeElement?.matches(":focus-visible");
      this.#onLanguage(other);
      this.#drawPage(other);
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
    games.push([
      ANOTHER,
      html("strong", {}, _("Another problem")),
      html("small", {}, _("Paste its examples")),
    ]);
    const chosen = this.#isAnother ? ANOTHER : this.#gameName;
    fill(
      document.body,
      masthead(
        html("h1", {}, _("Find out why your solution fails")),
        chooser("language", _("Language"), languages, language, switchLanguage),
      ),
      html(
        "main",
        {},
        chooser("games", _("Game"), games, chosen, (name) => this.#chooseGame(name)),
        this.#tabs,
        this.#main,
      ),
    );
    this.#drawGame();
  }

  /** @param {string} name */
  #chooseGame(name) {
    this.#close();
    const from = this.#game;
    this.#isAnother = name === ANOTHER;
    if (this.#isAnother) {
      this.#mode = "check";
    } else {
      this.#gameName = name;
      this.#session.carry(from, this.#game);
    }
    this.#drawGame();
  }

  #drawAnother() {
    document.title = `${_("Another problem")} · malpan`;
    this.#searches.stopSolving();
    writeAddress({ game: ANOTHER, mode: "check" });
    this.#shown = this.#workbench.show();
    fill(this.#main, this.#shown.element);
  }

  #drawGame() {
    this.#tabs.hidden = this.#isAnother;
    if (this.#isAnother) {
      this.#drawAnother();
      return;
    }
    const game = this.#game;
    document.title = `${game.title} · malpan`;
    /** @type {[string, string][]} */
    const modes = [
      ["check", _("Check code")],
      ["replay", _("Watch")],
      ["edit", _("Edit")],
    ];
    if (game.twoPlayer) {
      modes.push(["play", _("Play a match")], ["tree", _("Tree")]);
    }
    modes.push(["mistakes", _("Mistakes")]);
    if (!modes.some(([mode]) => mode === this.#mode)) {
      this.#mode = "replay";
    }
    const chooseMode = (/** @type {string} */ mode) => {
      this.#mode = mode;
      this.#drawMode();
    };
    fill(this.#tabs, chooser("modes", _("What to do"), modes, this.#mode, chooseMode));
    this.#drawMode();
  }

  #close() {
    this.#shown?.close();
    this.#shown = undefined;
  }

  #drawMode() {
    this.#close();
    const game = this.#game;
    if (this.#mode === "check") {
      this.#searches.stopSolving();
      writeAddress({ game: game.name, mode: "check" });
      this.#shown = this.#workbench.show(game);
    } else if (this.#mode === "mistakes") {
      this.#searches.stopSolving();
      this.#shown = new Gallery(this.#engine, this.#session, game, (input) => this.#watch(input));
    } else {
      this.#shown = new Table(this.#engine, this.#session, this.#searches, game, this.#mode);
    }
    fill(this.#main, this.#shown.element);
  }
}
