// The first step of a problem: its examples, and the ways to bring a problem in and to take it away.

import { menu, picker } from "../playground/widgets.js";
import { button, fill, html } from "../viewer/dom.js";
import { _, format } from "../viewer/words.js";
import { showIn, textBox, troubleRemark } from "./boxes.js";
import { downloadZip, readFolder, readZip } from "./bundle.js";
import { titleOf } from "./own_problem.js";
import { isBlank } from "./problem.js";

/** @import { Engine } from "../playground/engine.js" */
/** @import { Bundle } from "./bundle.js" */
/** @import { OwnProblem } from "./own_problem.js" */
/** @import { Problem } from "./problem.js" */

/**
 * These change the code too, which is the workbench's.
 * @typedef {{bringIn: (bundle: Promise<Bundle>) => void, turnTo: (problem?: Problem) => void}} Moves
 */

/**
 * @param {string} label
 * @param {() => void} action
 */
const link = (label, action) => button(label, action, { class: "small" });

export class ExamplesCard {
  #own;
  #moves;
  #box;
  #title;
  #ofProblem;
  #earlier = html("span", { class: "earlier" });
  #listed = "";
  #remarks = html("div", { id: "examples-remarks", class: "remarks", "aria-live": "polite" });

  /**
   * @param {Engine} engine
   * @param {OwnProblem} own
   * @param {Moves} moves
   */
  constructor(engine, own, moves) {
    this.#own = own;
    this.#moves = moves;
    const placeholder = _(
      "Paste the statement from its constraints to its last example, or the table of a function's inputs and results.",
    );
    this.#box = textBox(
      { id: "examples", placeholder, wrap: "soft", "aria-describedby": this.#remarks.id },
      (examples) => own.edit({ examples }),
    );
    const name = _("Name this problem");
    this.#title = html("input", { placeholder: name, "aria-label": name, maxlength: 80 });
    this.#title.addEventListener("input", () => own.edit({ title: this.#title.value }));
    const zip = picker({ accept: ".zip" }, ([file]) => moves.bringIn(readZip(engine, file)));
    const folder = picker({ webkitdirectory: true }, (files) => {
      const members = files.map((file) => ({ path: file.webkitRelativePath, file }));
      moves.bringIn(readFolder(engine, members[0].path.split("/")[0], members));
    });
    this.#ofProblem = [
      link(_("New problem"), () => moves.turnTo()),
      link(_("Save as a zip"), () => this.#save()),
      link(_("Delete this problem"), () => this.#discard()),
    ];
    this.element = html(
      "section",
      { class: "card problem" },
      html(
        "div",
        { class: "heading" },
        html("h2", {}, html("label", { for: "examples" }, _("The problem's examples"))),
        this.#title,
      ),
      this.#box,
      this.#remarks,
      html(
        "div",
        { class: "row lesser" },
        this.#earlier,
        link(_("Open a zip"), () => zip.click()),
        link(_("Open a folder"), () => folder.click()),
        ...this.#ofProblem,
        zip,
        folder,
      ),
    );
  }

  #save() {
    const { title, files } = this.#own.materials;
    downloadZip(title, files);
  }

  #discard() {
    if (confirm(_("Delete this problem from this browser? Your code stays in the editor."))) {
      this.#own.discard();
    }
  }

  /** Takes the visitor to it. */
  point() {
    this.#box.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} complaint About the last thing that was asked for, or "". */
  refresh(complaint) {
    const { current, survey } = this.#own;
    showIn(this.#box, current.examples);
    showIn(this.#title, current.title);
    [this.#title, ...this.#ofProblem].forEach((part) => (part.hidden = isBlank(current)));
    this.#box.setAttribute("aria-invalid", String(survey.trouble !== ""));
    const warnings = [complaint, survey.leftOut, this.#storageWarning()].filter(Boolean);
    fill(
      this.#remarks,
      troubleRemark(survey.trouble),
      ...warnings.map((warning) => html("p", { class: "remark warning" }, warning)),
      survey.cases > 0 && !survey.trouble && html("p", { class: "found" }, this.#describe()),
    );
    this.#listEarlier();
  }

  #describe() {
    const { cases, parameters } = this.#own.survey;
    return parameters
      ? format(_("Examples found: %1$lld, for solution(%2$s)."), cases, parameters)
      : format(_("Examples found: %lld."), cases);
  }

  #storageWarning() {
    const { current, stored } = this.#own;
    if (current.lacksOthers) {
      return _("This problem's files were too large to keep. Open its folder or zip again.");
    }
    return {
      all: "",
      typed: _("These files are too large to keep in the browser. Next time, open them again."),
      nothing: _("This browser will not store the problem. Save it as a zip before you leave."),
    }[stored];
  }

  /** A list that is drawn anew loses the focus, so that is done only if it has changed. */
  #listEarlier() {
    const items = this.#own.earlier.map((problem) => ({ title: titleOf(problem), problem }));
    const listed = items.map(({ problem }) => `${problem.id} ${problem.changed}`).join();
    if (listed !== this.#listed) {
      this.#listed = listed;
      const onPick = (/** @type {{problem: Problem}} */ { problem }) => this.#moves.turnTo(problem);
      fill(this.#earlier, items.length > 0 && menu(_("Earlier problems"), items, onPick));
    }
  }
}
