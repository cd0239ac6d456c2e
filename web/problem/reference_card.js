// The second step of a problem, which stays folded until it is wanted: a right solution, and then what
// makes the inputs.

import { button, fill, html } from "../viewer/dom.js";
import { _, format } from "../viewer/words.js";
import { LANGUAGES } from "../workbench/draft.js";
import { showIn, textBox } from "./boxes.js";
import { languageOf } from "./problem.js";

/** @import { Engine } from "../playground/engine.js" */
/** @import { InputsStep } from "./inputs_step.js" */
/** @import { OwnProblem } from "./own_problem.js" */

const TOLERANCES = ["1e-2", "1e-3", "1e-4", "1e-5", "1e-6", "1e-9"];
const MOST_NAMED = 8;

export class ReferenceCard {
  #engine;
  #own;
  #inputs;
  /** The problem for which it was last opened or folded. */
  #shown = "";
  #languages = html("select", { "aria-label": _("Its language") });
  #box = textBox({ id: "reference", rows: 5 }, (code) =>
    this.#own.edit({ reference: { ...this.#own.current.reference, name: "", code } }),
  );
  #tolerance = html(
    "select",
    { id: "tolerance" },
    html("option", { value: 0 }, _("None")),
    ...TOLERANCES.map((text) => html("option", { value: Number(text) }, text)),
  );
  #others = html("p", { class: "quiet others" });

  /**
   * @param {Engine} engine
   * @param {OwnProblem} own
   * @param {InputsStep} inputs
   * @param {() => void} check
   */
  constructor(engine, own, inputs, check) {
    this.#engine = engine;
    this.#own = own;
    this.#inputs = inputs;
    this.#box.placeholder = _("Paste code that a judge has accepted, from a blog or a friend.");
    this.#languages.addEventListener("change", () =>
      own.edit({ reference: { ...own.current.reference, language: this.#languages.value } }),
    );
    this.#tolerance.addEventListener("change", () =>
      own.edit({ tolerance: Number(this.#tolerance.value) }),
    );
    this.element = html(
      "details",
      { class: "card reference" },
      html("summary", {}, _("Add a right solution, to find a counterexample")),
      html(
        "p",
        { class: "quiet" },
        _(
          "malpan then compares it with your code on hundreds of inputs, and shrinks one on which they differ. It need not be in your language.",
        ),
      ),
      html(
        "div",
        { class: "heading" },
        html("h3", {}, html("label", { for: "reference" }, _("The right solution"))),
        this.#languages,
      ),
      this.#box,
      inputs.element,
      html(
        "div",
        { class: "heading" },
        html("h3", {}, html("label", { for: "tolerance" }, _("Error allowed in a decimal"))),
        this.#tolerance,
      ),
      this.#others,
      button(_("Look for a counterexample"), check, { class: "primary" }),
    );
  }

  /** A button that takes the visitor to it. */
  invitation() {
    return button(_("Add a right solution"), () => {
      this.element.open = true;
      this.#box.focus({ preventScroll: true });
      this.element.scrollIntoView({ block: "nearest" });
    });
  }

  pointAtFormat() {
    this.element.open = true;
    this.#inputs.point();
  }

  refresh() {
    const { id, reference, tolerance, others } = this.#own.current;
    if (id !== this.#shown) {
      this.#shown = id;
      this.element.open = this.#own.makesInputs;
    }
    showIn(this.#box, reference.code);
    const detected = languageOf(this.#engine, { ...reference, language: "" });
    fill(
      this.#languages,
      html("option", { value: "" }, format(_("%s (detected)"), LANGUAGES[detected])),
      ...Object.entries(LANGUAGES).map(([value, name]) => html("option", { value }, name)),
    );
    this.#languages.value = reference.language;
    this.#tolerance.value = String(tolerance);
    const paths = Object.keys(others).sort();
    const named = paths.slice(0, MOST_NAMED).join(", ") + (paths.length > MOST_NAMED ? ", …" : "");
    this.#others.hidden = paths.length === 0;
    this.#others.textContent = format(_("Its other files (%1$lld): %2$s"), paths.length, named);
    this.#inputs.refresh();
  }
}
