// What makes a problem's inputs: its format or a generator, beside a few inputs that it makes.

import { chooser, menu } from "../playground/widgets.js";
import { button, fill, html } from "../viewer/dom.js";
import { verbatim } from "../viewer/parts.js";
import { _ } from "../viewer/words.js";
import { troubleCard } from "../workbench/activity.js";
import { CodeEditor } from "../workbench/code_editor.js";
import { LANGUAGES } from "../workbench/draft.js";
import { needsProgram } from "../workbench/needs_program.js";
import { showIn, textBox, troubleRemark } from "./boxes.js";
import { languageOf } from "./problem.js";

/** @import { Engine } from "../playground/engine.js" */
/** @import { Activity } from "../workbench/activity.js" */
/** @import { OwnProblem } from "./own_problem.js" */
/** @import { Problem } from "./problem.js" */

/** Those that a generator is drafted in, as `malpan draft --as` names them. */
const DRAFTED = { ".py": "python", ".java": "java", ".js": "javascript", ".cpp": "cpp" };

const FORMAT_EXAMPLE = `N=2..50 M=1..2*N
N lines: M of 0..2
K=0..10
K lines: 1..N 1..M`;
const FUNCTION_EXAMPLE = `n: 1..100
values: [1..n of -1000..1000]`;

/** @param {string} text */
const hint = (text) => html("p", { class: "quiet" }, text);

/** @param {string[]} inputs */
function samplesOf(inputs) {
  return inputs.length ? [html("h3", {}, _("Inputs that it makes")), ...inputs.map(verbatim)] : [];
}

export class InputsStep {
  #engine;
  #own;
  #sampling;
  #choice;
  #format = textBox({ id: "format", wrap: "soft", "aria-label": _("Format") }, (format) =>
    this.#own.edit({ format }),
  );
  #formatAdvice = html("p", { class: "remark warning" });
  #formatTrouble = html("div", { class: "remarks" });
  #formatSamples = html("div", { class: "samples" });
  #redraft = button(_("Draft it again"), () => this.#draftFormat(), { class: "small" });
  #generator = new CodeEditor(
    (code, isAllNew) => {
      const kept = isAllNew ? { name: "", language: "" } : this.#own.current.generator;
      // The editor cannot be changed while it tells of a change.
      queueMicrotask(() => this.#own.edit({ generator: { ...kept, code } }));
    },
    () => false,
  );
  #generatorSamples = html("div", { class: "samples" });
  #panes;

  /**
   * @param {Engine} engine
   * @param {OwnProblem} own
   * @param {Activity} sampling Of the generator.
   * @param {() => void} sample Starts that.
   */
  constructor(engine, own, sampling, sample) {
    this.#engine = engine;
    this.#own = own;
    this.#sampling = sampling;
    /** @type {[Problem["maker"], string][]} */
    const makers = [
      ["format", _("Format")],
      ["generator", _("Generator")],
    ];
    const title = _("How inputs are made");
    this.#choice = chooser("side maker", title, makers, own.current.maker, (maker) => {
      own.edit({ maker });
      if (maker === "generator" && !own.current.generator.code) {
        this.#draftGenerator(".py");
      }
    });
    this.#panes = { format: this.#formatPane(), generator: this.#generatorPane(sample) };
    this.element = html(
      "div",
      { class: "step" },
      html("div", { class: "heading" }, html("h3", {}, title), this.#choice),
      ...Object.values(this.#panes),
    );
  }

  #formatPane() {
    const help = html(
      "details",
      { class: "remark" },
      html("summary", {}, _("How to write a format")),
      hint(
        _(
          "Each line is a line of the input. N=2..50 is a number that later lines can use, M of 0..2 is M numbers, and N lines: repeats a line.",
        ),
      ),
      verbatim(FORMAT_EXAMPLE),
      hint(_("A function has a line for each parameter.")),
      verbatim(FUNCTION_EXAMPLE),
    );
    return html(
      "div",
      { class: "pane" },
      this.#formatAdvice,
      html("div", { class: "beside" }, this.#format, this.#formatSamples),
      this.#formatTrouble,
      html("div", { class: "row lesser" }, this.#redraft),
      help,
    );
  }

  /** @param {() => void} sample */
  #generatorPane(sample) {
    const languages = Object.keys(DRAFTED)
      .filter((language) => !needsProgram(language))
      .map((language) => ({ title: LANGUAGES[language], language }));
    return html(
      "div",
      { class: "pane" },
      hint(
        _(
          "Code that prints one random input, for when a format cannot say what is allowed. Use the statement's full ranges: malpan still begins small.",
        ),
      ),
      html("div", { class: "code" }, this.#generator.element),
      html(
        "div",
        { class: "row" },
        menu(_("Start from a draft in…"), languages, ({ language }) => {
          if (this.#isGeneratorDraft() || confirm(_("Replace the generator with a new draft?"))) {
            this.#draftGenerator(language);
          }
        }),
      ),
      this.#sampling.draw(button(_("Show some inputs"), sample)),
      this.#generatorSamples,
    );
  }

  #draftFormat() {
    if (confirm(_("Replace your format with a new draft?"))) {
      this.#own.edit({ format: null });
    }
  }

  /** @param {string} language */
  #generatorIn(language) {
    const name = DRAFTED[/** @type {keyof DRAFTED} */ (language)];
    return name ? this.#engine.draftGenerator(this.#own.survey.draft ?? "", name) : "";
  }

  #isGeneratorDraft() {
    const { code, language } = this.#own.current.generator;
    return code.trim() === "" || code === this.#generatorIn(language);
  }

  /** @param {string} language */
  #draftGenerator(language) {
    this.#own.edit({ generator: { code: this.#generatorIn(language), name: "", language } });
  }

  /** Takes the visitor to the format. */
  point() {
    this.#format.focus({ preventScroll: true });
    this.#formatTrouble.scrollIntoView({ block: "center" });
  }

  refresh() {
    const { maker } = this.#own.current;
    this.element.hidden = !this.#own.makesInputs;
    this.#choice.querySelectorAll("input").forEach((each) => (each.checked = each.value === maker));
    Object.entries(this.#panes).forEach(([name, pane]) => (pane.hidden = name !== maker));
    if (this.#own.makesInputs && maker === "format") {
      this.#refreshFormat();
    } else if (this.#own.makesInputs) {
      this.#refreshGenerator();
    }
  }

  #refreshFormat() {
    const { format, sample, current } = this.#own;
    showIn(this.#format, format);
    this.#format.setAttribute("aria-invalid", String(sample.trouble !== ""));
    this.#formatAdvice.textContent = format.trim()
      ? _(
          "Compare each range with the statement. One that is too wide gives counterexamples that the judge would never use.",
        )
      : _("There is no format yet, so only the examples are run. Write one, or use a generator.");
    this.#redraft.hidden = current.format === null;
    fill(this.#formatTrouble, troubleRemark(sample.trouble));
    fill(this.#formatSamples, ...samplesOf(sample.inputs));
  }

  #refreshGenerator() {
    const { generator } = this.#own.current;
    const { outcome, isStale } = this.#sampling;
    const label = _("The generator. To leave it, press Escape and then Tab.");
    this.#generator.show(generator.code, languageOf(this.#engine, generator), label);
    this.#sampling.showProgress();
    const inputs = outcome?.result?.trouble ? [] : (outcome?.result?.inputs ?? []);
    const shown = inputs.length || !outcome ? samplesOf(inputs) : [troubleCard(outcome)];
    fill(this.#generatorSamples, ...(isStale ? [] : shown));
  }
}
