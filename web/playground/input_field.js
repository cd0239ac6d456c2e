// A box for an input, and what is wrong with the text in it.

import { button, fill, html } from "../viewer/dom.js";
import { _, format } from "../viewer/words.js";

/** @import { Game } from "../viewer/data.js" */
/** @import { InputError, Reading } from "./engine.js" */

const TYPING_MILLISECONDS = 250;

export class InputField {
  #timer = 0;
  #onInput;

  /**
   * @param {string} id The box's.
   * @param {Game} game
   * @param {(input: string) => void} onInput
   */
  constructor(id, game, onInput) {
    this.#onInput = onInput;
    this.remarks = html("div", { id: `${id}-remarks`, class: "remarks", "aria-live": "polite" });
    this.box = html("textarea", {
      id,
      rows: 9,
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      "aria-describedby": this.remarks.id,
      // A row of a grid must stay on its line, but some games are written as one long line.
      wrap: game.example.trim().includes("\n") ? "off" : "soft",
    });
    this.box.addEventListener("input", () => {
      this.remarks.style.minHeight = "";
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.settle(), TYPING_MILLISECONDS);
    });
    this.box.addEventListener("blur", () => this.settle());
  }

  /** Hands over what has just been typed, without waiting for more. */
  settle() {
    if (this.#timer) {
      clearTimeout(this.#timer);
      this.#timer = 0;
      this.#onInput(this.box.value);
    }
  }

  /**
   * @param {string} input
   * @param {Reading} reading
   */
  show(input, reading) {
    if (this.box.value !== input) {
      this.box.value = input;
    }
    // Unless the visitor is typing, what lies below must not move up under their finger.
    if (document.activeElement !== this.box) {
      this.remarks.style.minHeight = `${this.remarks.offsetHeight}px`;
    }
    const faulty = reading.error !== undefined && input.trim() !== "";
    this.box.setAttribute("aria-invalid", String(faulty));
    if (reading.error) {
      fill(this.remarks, faulty && this.#explain(reading.error));
      return;
    }
    const faults = reading.faults.split("\n").filter(Boolean);
    fill(
      this.remarks,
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

  /** @param {InputError} error */
  #explain({ message, line, column, before, rest }) {
    const [fault = " ", ...after] = rest;
    return html(
      "div",
      { class: "remark error" },
      button(format(_("Line %1$s, column %2$s"), line, column), () => this.#select(line, column), {
        class: "link",
      }),
      html("p", {}, message),
      html("pre", {}, before, html("mark", {}, fault), after.join("")),
    );
  }

  /**
   * Past the end of a line it selects nothing, and it opens a missing line, so that typing joins no rows.
   * @param {number} line
   * @param {number} column
   */
  #select(line, column) {
    const { box } = this;
    // As src/core/decoder.c reads it: a first byte order mark has no column.
    const start = box.value.startsWith("\ufeff") ? 1 : 0;
    const lines = box.value.slice(start).split(/[\n\u0085\u2028\u2029]/);
    if (line > lines.length) {
      box.focus();
      box.setSelectionRange(box.value.length, box.value.length);
      // Only a change that is typed can be undone there.
      document.execCommand("insertText", false, "\n");
    }
    const characters = [...(lines[line - 1] ?? "")];
    const before = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")];
    const offset = start + before.join("\n").length;
    // A box scrolls to its caret when it gets the focus, but not to a selection.
    box.setSelectionRange(offset, offset);
    box.focus();
    box.setSelectionRange(offset, offset + (characters[column - 1] ?? "").length);
    if (box.wrap === "off") {
      box.scrollTop =
        (line - 0.5) * parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
    }
  }
}
