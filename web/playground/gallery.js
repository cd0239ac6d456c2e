// The known mistakes of a game. The one that is open is shown at work on a small game.

import { button, fill, html } from "../viewer/dom.js";
import { pasteBlock, titled } from "../viewer/parts.js";
import { gamesCard, treeCard } from "../viewer/report.js";
import { createViewer } from "../viewer/viewer.js";
import { _, format } from "../viewer/words.js";
import { writeAddress } from "./address.js";

/** @import { Game } from "../viewer/data.js" */
/** @import { Mistake } from "../viewer/report.js" */
/** @import { Engine } from "./engine.js" */
/** @import { Session } from "./session.js" */

/** Each game has one of these, whose example is short and needs no subtle rule. */
const PLAINEST = ["red-ignored", "shortest-playout"];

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
    const ids = mistakes.map(({ id }) => id);
    const wanted = [session.sheetOf(game).mistake ?? "", ...PLAINEST].find((id) =>
      ids.includes(id),
    );
    const first = ids.indexOf(wanted ?? ids[0]);
    show(first);
    // The end of the entry before stays in sight.
    requestAnimationFrame(() => (list.scrollTop = entries[first].offsetTop - 32));
    const count = format(_("Scroll the list to see all %s."), mistakes.length);
    this.element = html(
      "div",
      { class: "gallery" },
      html(
        "section",
        {},
        html(
          "div",
          {},
          html("h2", {}, _("All the known mistakes")),
          html("p", { class: "quiet" }, count),
        ),
        list,
      ),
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
