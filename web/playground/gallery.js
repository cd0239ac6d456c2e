// The known mistakes of a game. The one that is open is shown at work on a small game.

import { button, fill, html } from "../viewer/dom.js";
import { pasteBlock, titled } from "../viewer/parts.js";
import { gamesCard, treeCard } from "../viewer/report.js";
import { createViewer } from "../viewer/viewer.js";
import { _ } from "../viewer/words.js";
import { writeAddress } from "./address.js";

/** @import { Game } from "../viewer/data.js" */
/** @import { Mistake } from "../viewer/report.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Session } from "./session.js" */

export class Gallery {
  #engine;
  #session;
  #game;
  #onWatch;
  #closeViewer = () => {};

  /**
   * @param {Engine} engine
   * @param {Session} session
   * @param {Game} game
   * @param {(input: string) => void} onWatch
   */
  constructor(engine, session, game, onWatch) {
    this.#engine = engine;
    this.#session = session;
    this.#game = game;
    this.#onWatch = onWatch;
    const mistakes = engine.mistakes(game.name);
    const list = html("div", { class: "card list" });
    const stage = html("div", { class: "example" });
    /** @param {number} number */
    const show = (number) => {
      [...list.children].forEach((each, index) =>
        each.setAttribute("aria-pressed", String(index === number)),
      );
      session.sheetOf(game).mistake = mistakes[number].id;
      writeAddress({ game: game.name, mistake: mistakes[number].id, mode: "mistakes" });
      fill(stage, ...this.#cards(mistakes[number], number));
    };
    const entries = mistakes.map(({ id, description }, number) => {
      const entry = button(html("code", { lang: "en" }, id), () => {
        show(number);
        stage.firstElementChild?.scrollIntoView({ block: "nearest" });
      });
      entry.append(html("span", {}, description));
      return entry;
    });
    fill(list, ...entries);
    const wanted = mistakes.findIndex(({ id }) => id === session.sheetOf(game).mistake);
    show(Math.max(wanted, 0));
    requestAnimationFrame(() => (list.scrollTop = entries[wanted]?.offsetTop ?? 0));
    this.element = html(
      "div",
      { class: "gallery" },
      html("section", {}, html("h2", {}, _("All the known mistakes")), list),
      stage,
    );
  }

  close() {
    this.#closeViewer();
  }

  /**
   * @param {Mistake} mistake
   * @param {number} number
   */
  #cards({ id, description, rule }, number) {
    this.close();
    const example = this.#engine.showMistake(this.#game.name, number);
    const { input, second } = example;
    /** @type {typeof createViewer} */
    const makeViewer = (game, games, settings) => {
      const { preferences } = this.#session;
      const viewer = createViewer(game, games, { ...settings, preferences });
      this.#closeViewer = () => viewer.controls.close();
      return viewer;
    };
    const company = _(
      "In this game it changes no answer by itself, so it is shown with a second mistake.",
    );
    return [
      html(
        "section",
        { class: "card", "aria-live": "polite" },
        html("h2", { lang: "en" }, id),
        html(
          "div",
          { class: "diagnosis" },
          titled("wrong", _("The mistake"), html("p", {}, description)),
          titled("right", _("The rule"), html("p", {}, rule)),
        ),
        second && html("p", { class: "notes" }, `${company} ${second.description}`),
      ),
      gamesCard(this.#game, example, makeViewer),
      treeCard(this.#game, example),
      html(
        "section",
        { class: "card" },
        pasteBlock(_("Input"), input),
        html(
          "div",
          { class: "row" },
          button(_("Watch this game"), () => this.#onWatch(input)),
        ),
      ),
    ];
  }
}
