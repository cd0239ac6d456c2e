// A problem of the visitor's own: the boxes that they fill in, and the folder that those stand for.

/** @import { Engine } from "../playground/engine.js" */
/** @import { Version } from "../workbench/draft.js" */

/**
 * @typedef {object} Problem
 * @property {string} id
 * @property {string} title Or "".
 * @property {string} examples As they were pasted.
 * @property {Version} reference
 * @property {"format" | "generator"} maker Which of the next two makes its inputs.
 * @property {string | null} format Null while it is the page's own draft.
 * @property {Version} generator
 * @property {Record<string, string>} others The rest of a folder that was brought in, by path.
 * @property {boolean} lacksOthers They were too large to store.
 * @property {number} tolerance
 * @property {Version} code The visitor's.
 * @property {number} changed When, as Date.now() has it.
 */

/** What stands for a game's name, in an address and in storage. */
export const ANOTHER = "another";

const NO_CODE = { code: "", name: "", language: "" };
const REFERENCE = /^(reference|correct)(?!.*\/)/;

/** @returns {Problem} */
export function newProblem() {
  return {
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    title: "",
    examples: "",
    reference: NO_CODE,
    maker: "format",
    format: null,
    generator: NO_CODE,
    others: {},
    lacksOthers: false,
    tolerance: 0,
    code: NO_CODE,
    changed: Date.now(),
  };
}

/** @param {Problem} problem */
export function isBlank({ examples, reference, format, generator, others, lacksOthers }) {
  const typed = examples + reference.code + (format ?? "") + generator.code;
  return typed.trim() === "" && Object.keys(others).length === 0 && !lacksOthers;
}

/** @param {Problem} problem */
export function hasReference({ reference, others }) {
  const isOne = (/** @type {string} */ path) =>
    REFERENCE.test(path) || path.startsWith("submissions/accepted/");
  return reference.code.trim() !== "" || Object.keys(others).some(isOne);
}

/**
 * @param {Engine} engine
 * @param {Version} version
 */
export function languageOf(engine, { code, name, language }) {
  return language || engine.detect(name, "") || engine.detect("", code) || ".py";
}

/**
 * The files that have its cases.
 * @param {Problem} problem
 * @returns {Record<string, string>}
 */
export function caseFilesOf({ examples, others }) {
  const rest = Object.entries(others).filter(([path]) => path !== "input.format");
  return Object.fromEntries(examples.trim() ? [...rest, ["examples.txt", examples]] : rest);
}

/**
 * All of its folder. A format that was drafted counts only once there is a reference to go with it,
 * which is when the page shows it.
 * @param {Engine} engine
 * @param {Problem} problem
 * @param {string} draft
 */
export function filesOf(engine, problem, draft) {
  const files = { ...problem.others, ...caseFilesOf(problem) };
  /** @type {(stem: string, version: Version) => void} */
  const addProgram = (stem, version) => {
    const language = languageOf(engine, version);
    const keepsName = engine.detect(version.name, "") === language;
    if (version.code.trim()) {
      files[keepsName ? version.name : stem + language] = version.code;
    }
  };
  addProgram("reference", problem.reference);
  const format = problem.format ?? (hasReference(problem) ? draft : "");
  if (problem.maker === "generator") {
    addProgram("generator", problem.generator);
  } else if (format.trim()) {
    files["input.format"] = format;
  }
  return files;
}

/**
 * Puts a folder's files into the boxes that there are for them.
 * @param {Engine} engine
 * @param {string} title
 * @param {Record<string, string>} files
 * @returns {Problem}
 */
export function problemOf(engine, title, files) {
  const others = { ...files };
  /** @type {(pattern: RegExp, isProgram?: boolean) => Version | undefined} */
  const take = (pattern, isProgram = false) => {
    const name = Object.keys(others)
      .sort()
      .find((path) => pattern.test(path) && (!isProgram || engine.detect(path, "")));
    if (name === undefined) {
      return undefined;
    }
    delete others[name];
    return { code: files[name], name, language: "" };
  };
  const examples = take(/^examples\.txt$/i)?.code ?? "";
  const reference = take(REFERENCE, true) ?? NO_CODE;
  const generator = take(/^generator(?!.*\/)/, true);
  const format = take(/^input\.format(\.txt)?$/)?.code ?? null;
  // Beside a generator, a folder's format still says what is legal.
  if (generator && format !== null) {
    others["input.format"] = format;
  }
  const maker = generator ? "generator" : "format";
  const parts = { examples, reference, maker, format, generator: generator ?? NO_CODE, others };
  return Object.assign(newProblem(), parts, { title });
}
