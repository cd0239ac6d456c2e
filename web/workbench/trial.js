// Runs the code on an input of the visitor's own, and shows all that it printed.

import { InputField } from "../playground/input_field.js";
import { revealAfter } from "../playground/widgets.js";
import { button, fill, html } from "../viewer/dom.js";
import { titled, verbatim } from "../viewer/parts.js";
import { verdictCard } from "../viewer/report.js";
import { _ } from "../viewer/words.js";
import { Activity, troubleCard } from "./activity.js";

/** @import { Request } from "../checker/protocol.js" */
/** @import { Engine, Language } from "../playground/engine.js" */
/** @import { Session } from "../playground/session.js" */
/** @import { Game } from "../viewer/data.js" */
/** @import { Client, Outcome } from "./activity.js" */

const MOST_SHOWN = 100000;

/**
 * @param {string} kind
 * @param {string} title
 * @param {string} text
 */
function outputBlock(kind, title, text) {
  const shown = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}\n[...]` : text;
  return titled(kind, title, verbatim(shown || _("(nothing)")));
}

export class Trial {
  #engine;
  #session;
  #prepare;
  #result = html("div", { class: "printed" });
  #input = "";
  /** @type {{outcome?: Outcome, isStale: boolean}} */
  #drawn = { isStale: false };
  /** Runs an input that the visitor has not typed. */
  tryInput = (/** @type {string} */ input) => void input;

  /**
   * @param {Engine} engine
   * @param {Session} session
   * @param {Client} client
   * @param {() => Request | undefined} prepare Gives the code, if that can be run.
   * @param {(request: Request) => boolean} isCurrent Whether that is the code on show.
   */
  constructor(engine, session, client, prepare, isCurrent) {
    this.#engine = engine;
    this.#session = session;
    this.#prepare = prepare;
    const onChange = () => {
      this.#drawResult();
      if (this.activity.outcome) {
        revealAfter(this.#result.parentElement, this.#result.firstElementChild);
      }
    };
    this.activity = new Activity(
      client,
      onChange,
      (request) => isCurrent(request) && request.input === this.#input,
    );
  }

  /** To be called when the code or the input has changed. */
  refresh() {
    this.activity.showProgress();
    const { outcome, isStale } = this.activity;
    if (outcome !== this.#drawn.outcome || isStale !== this.#drawn.isStale) {
      this.#drawResult();
    }
  }

  /** @param {Game} game */
  draw(game) {
    const sheet = this.#session.sheetOf(game);
    /** @param {string} input */
    const read = (input) => {
      const reading = this.#engine.read({ game: game.name, input });
      sheet.trial = this.#input = input;
      this.refresh();
      this.#session.store();
      field.show(input, reading);
      return reading;
    };
    const field = new InputField("trial", game, read);
    const run = () => {
      const input = field.box.value;
      const reading = read(input);
      if (reading.error || reading.faults) {
        this.activity.drop();
        this.refresh();
        const advice = reading.error
          ? _("Give an input that can be read, and run it again.")
          : _(
              "A solution has to work only within the contest's limits. Give an input within them.",
            );
        fill(this.#result, html("p", { class: "remark warning", role: "alert" }, advice));
        return;
      }
      const request = this.activity.canStart && this.#prepare();
      if (request) {
        this.activity.run({ ...request, input });
      }
    };
    const element = html(
      "section",
      { class: "card trial" },
      html("h2", {}, html("label", { for: "trial" }, _("Run it on an input of your own"))),
      field.box,
      this.activity.draw(button(_("Run"), run)),
      field.remarks,
      this.#result,
    );
    this.tryInput = (input) => {
      // Only a change that is typed can be undone there.
      field.box.select();
      field.box.focus({ preventScroll: true });
      document.execCommand("insertText", false, input);
      field.box.blur();
      read(input);
      element.scrollIntoView({ block: "start" });
      run();
    };
    read(sheet.trial ?? game.example);
    this.#drawResult();
    return { element, run };
  }

  #drawResult() {
    const { outcome, isStale } = this.activity;
    this.#drawn = { outcome, isStale };
    const stale =
      isStale &&
      html(
        "p",
        { class: "summary unsure", role: "status" },
        _("The code or the input has changed since this run."),
      );
    const report =
      outcome?.result?.report?.[/** @type {Language} */ (document.documentElement.lang)];
    const printed = outcome?.result?.printed;
    if (!outcome || !report || !printed) {
      fill(this.#result, stale, outcome && (report ? verdictCard(report) : troubleCard(outcome)));
      return;
    }
    const returned = /^returned (.*)/m.exec(printed.events)?.[1];
    const expected = report.counterexample?.right.answer;
    const isRight = report.verdict === "AC";
    const wrong = report.verdict === "WA" ? _("That is not the right answer.") : report.headline;
    const summary = isRight ? _("That is the right answer.") : wrong;
    fill(
      this.#result,
      stale ||
        html("p", { class: `summary ${isRight ? "passed" : "failed"}`, role: "status" }, summary),
      outputBlock("output", _("The program printed"), printed.output),
      printed.errors !== "" && outputBlock("errors", _("On standard error"), printed.errors),
      returned !== undefined && outputBlock("returned", _("The function returned"), returned),
      expected && titled("expected", _("Expected"), verbatim(expected)),
      report.verdict === "?" && html("p", {}, report.notes[0].text),
    );
  }
}
