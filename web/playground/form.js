// The card that holds the input: examples, the text itself, and what is wrong with it.

import { button, fill, html } from "../viewer/dom.js";
import { copyButton } from "../viewer/parts.js";
import { _, format } from "../viewer/words.js";
import { examplesOf } from "./examples.js";

/** @import { Game } from "../viewer/data.js" */
/** @import { Engine, InputError, Reading } from "./engine.js" */

const TYPING_MILLISECONDS = 250;

export class Form {
  #field = html("textarea", {
    id: "input",
    rows: 9,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    "aria-describedby": "remarks",
  });
  #remarks = html("div", { id: "remarks", "aria-live": "polite" });
  #examples = html("select", { "aria-label": _("Examples") });
  #share = copyButton(_("Copy link"), () => location.href);
  #tooLarge = html("span", { class: "quiet", hidden: true }, _("Too large for a link"));
  #timer = 0;

  /**
   * @param {Engine} engine
   * @param {Game} game
   * @param {(input: string) => void} onInput
   */
  constructor(engine, game, onInput) {
    // A row of a grid must stay on its line, but some games are written as one long line.
    this.#field.wrap = game.example.trim().includes("\n") ? "off" : "soft";
    const examples = examplesOf(game);
    fill(
      this.#examples,
      html("option", { value: "", hidden: true }, _("Examples")),
      ...examples.map(({ title, input }) => html("option", { value: input }, title)),
    );
    this.#examples.addEventListener("change", () => onInput(this.#examples.value));
    const drawOne = () => onInput(engine.draw(game.name, Math.floor(Math.random() * 2 ** 31)));
    const typed = () => {
      if (this.#timer) {
        this.#stopWaiting();
        onInput(this.#field.value);
      }
    };
    this.#field.addEventListener("input", () => {
      this.#stopWaiting();
      this.#timer = setTimeout(typed, TYPING_MILLISECONDS);
    });
    this.#field.addEventListener("blur", typed);
    this.element = html(
      "section",
      { class: "card form" },
      html(
        "div",
        { class: "heading" },
        html("h2", {}, html("label", { for: "input" }, _("Input"))),
        this.#share,
        this.#tooLarge,
      ),
      this.#field,
      this.#remarks,
      html("div", { class: "row" }, this.#examples, button(_("Random"), drawOne)),
    );
  }

  /**
   * @param {string} input
   * @param {Reading} reading
   */
  show(input, reading) {
    if (this.#field.value !== input) {
      this.#field.value = input;
    }
    this.#examples.value = input;
    this.#examples.selectedIndex = Math.max(this.#examples.selectedIndex, 0);
    const faulty = reading.error !== undefined && input.trim() !== "";
    this.#field.setAttribute("aria-invalid", String(faulty));
    if (reading.error) {
      fill(this.#remarks, faulty && this.#explain(reading.error));
    } else {
      const faults = reading.faults.split("\n").filter(Boolean);
      fill(
        this.#remarks,
        reading.warning !== "" && html("p", { class: "remark warning" }, reading.warning),
        faults.length > 0 &&
          html(
            "details",
            { class: "remark" },
            html("summary", {}, _("Outside the contest's limits")),
            ...faults.map((fault) => html("p", {}, fault)),
          ),
      );
    }
  }

  /** @param {boolean} shareable */
  setShareable(shareable) {
    this.#share.hidden = !shareable;
    this.#tooLarge.hidden = shareable;
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {InputError} error */
  #explain({ message, line, column, before, rest = " " }) {
    const [fault, ...after] = rest;
    const select = () => {
      const lines = this.#field.value.split("\n").slice(0, line);
      const start = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
      const offset = [...lines, start].join("\n").length;
      this.#field.focus();
      this.#field.setSelectionRange(offset, offset + fault.length);
    };
    return html(
      "div",
      { class: "remark error" },
      button(format(_("Line %1$s, column %2$s"), line, column), select, { class: "link" }),
      html("p", {}, message),
      html("pre", {}, before, html("mark", {}, fault), after.join("")),
    );
  }
}
