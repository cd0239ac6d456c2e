// The problem that this tab is on: what is in it, what the engine makes of that, and keeping it.

import { _, format } from "../viewer/words.js";
import { caseFilesOf, filesOf, hasReference, isBlank, newProblem, problemOf } from "./problem.js";
import {
  keyOf,
  lastProblem,
  loadProblem,
  markAsShown,
  removeProblem,
  storeProblem,
  storedProblems,
} from "./shelf.js";

/** @import { Materials } from "../checker/protocol.js" */
/** @import { Engine } from "../playground/engine.js" */
/** @import { Problem } from "./problem.js" */

/**
 * Returns a function that computes anew only when one of its arguments has changed.
 * @template Value
 * @param {() => Value} compute
 * @returns {(...causes: unknown[]) => Value}
 */
function remembered(compute) {
  /** @type {{causes: unknown[], value: Value} | undefined} */
  let last;
  return (...causes) => {
    if (!last || causes.some((cause, index) => cause !== last?.causes[index])) {
      last = { causes, value: compute() };
    }
    return last.value;
  };
}

/** @param {Problem} problem */
export function titleOf({ title, changed }) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  const when = new Date(changed).toLocaleString(document.documentElement.lang, style);
  return title.trim() || format(_("Untitled, %s"), when);
}

export class OwnProblem {
  /** It is replaced at each change, and never changed itself. */
  current = lastProblem() ?? newProblem();
  /** @type {ReturnType<typeof storeProblem>} */
  stored = "all";
  #engine;
  #onChange;
  #survey = remembered(() => this.#engine.survey(caseFilesOf(this.current), true));
  #sample = remembered(() => this.#engine.sample(caseFilesOf(this.current), this.format));
  #materials = remembered(() => ({
    files: filesOf(this.#engine, this.current, this.survey.draft ?? ""),
    tolerance: this.current.tolerance,
  }));

  /**
   * @param {Engine} engine
   * @param {() => void} onChange
   */
  constructor(engine, onChange) {
    this.#engine = engine;
    this.#onChange = onChange;
    // Another tab is on the same problem. If that has deleted it, the next edit here stores it again.
    addEventListener("storage", ({ key }) => {
      const theirs = key === keyOf(this.current.id) && loadProblem(this.current.id);
      if (theirs) {
        const { others, lacksOthers } = theirs.lacksOthers ? this.current : theirs;
        this.current = { ...theirs, others, lacksOthers };
      }
      onChange();
    });
  }

  get survey() {
    const { examples, others } = this.current;
    return this.#survey(examples, others, document.documentElement.lang);
  }

  /** The visitor's own, or else the draft. */
  get format() {
    return this.current.format ?? this.survey.draft ?? "";
  }

  /** Whether it has come as far as needing something to make inputs. */
  get makesInputs() {
    const { format, generator } = this.current;
    return hasReference(this.current) || Boolean(format?.trim() || generator.code.trim());
  }

  /** Of the format. */
  get sample() {
    return this.format.trim()
      ? this.#sample(this.format, this.survey)
      : { trouble: "", inputs: [] };
  }

  /** @returns {Materials} */
  get materials() {
    const { title, examples, others, reference, maker, format, generator, tolerance } =
      this.current;
    const parts = [examples, others, reference, maker, format, generator, tolerance];
    return { ...this.#materials(...parts), title: title.trim() || _("Untitled") };
  }

  /**
   * Whether it is still as it was for that check. Its title does not count.
   * @param {Materials | undefined} materials
   */
  matches(materials) {
    const { files, tolerance } = this.materials;
    const paths = Object.keys(files);
    return (
      materials?.tolerance === tolerance &&
      paths.length === Object.keys(materials.files).length &&
      paths.every((path) => files[path] === materials.files[path])
    );
  }

  get earlier() {
    return storedProblems().filter(({ id }) => id !== this.current.id);
  }

  /** @param {Partial<Problem>} changes */
  edit(changes) {
    this.current = { ...this.current, ...changes, changed: Date.now() };
    if (isBlank(this.current)) {
      removeProblem(this.current);
      this.stored = "all";
    } else {
      this.stored = storeProblem(this.current);
    }
    markAsShown(this.current);
    this.#onChange();
  }

  /** @param {Problem} problem */
  turnTo(problem = newProblem()) {
    this.current = problem;
    this.stored = "all";
    markAsShown(problem);
    this.#onChange();
  }

  /**
   * The same folder again is the same problem, with the code that it had.
   * @param {string} title
   * @param {Record<string, string>} files
   */
  bringIn(title, files) {
    const problem = problemOf(this.#engine, title, files);
    /** @param {Problem} each */
    const contents = (each) => JSON.stringify(filesOf(this.#engine, each, ""));
    const known = storedProblems().find(
      (each) => each.title === title && (each.lacksOthers || contents(each) === contents(problem)),
    );
    this.current = known ? { ...known, others: problem.others, lacksOthers: false } : problem;
    this.edit({});
  }

  discard() {
    removeProblem(this.current);
    this.turnTo();
  }

  /** For a borrowed machine. */
  forgetAll() {
    storedProblems().forEach(removeProblem);
    this.turnTo();
  }
}
