// The problems that this browser keeps. Each has a record of its own, so that two tabs with different
// problems never write over each other.

import { keysIn, load, remove, save } from "../playground/storage.js";

/** @import { Problem } from "./problem.js" */

const KEY = "malpan-problem";
/** A browser stores about five million for the whole page, and the code must always fit. */
const MOST_CHARACTERS = 500000;

/** @param {string} id */
export const keyOf = (id) => `${KEY}:${id}`;

/**
 * @param {string} id
 * @returns {Problem | undefined}
 */
export function loadProblem(id) {
  return load("localStorage", keyOf(id));
}

/**
 * The one that was changed last comes first.
 * @returns {Problem[]}
 */
export function storedProblems() {
  return keysIn("localStorage", keyOf(""))
    .flatMap((key) => load("localStorage", key) ?? [])
    .sort((one, other) => other.changed - one.changed);
}

/** The one that this tab last showed, or else the newest. */
export function lastProblem() {
  const id = load("sessionStorage", KEY)?.id;
  return id ? loadProblem(id) : storedProblems().at(0);
}

/** @param {Problem} problem */
export function markAsShown({ id }) {
  save("sessionStorage", KEY, { id });
}

/**
 * Returns how much of it is now stored. Files that were brought in are still where they came from.
 * @param {Problem} problem
 * @returns {"all" | "typed" | "nothing"}
 */
export function storeProblem(problem) {
  const size = Object.values(problem.others).reduce((sum, text) => sum + text.length, 0);
  if (size <= MOST_CHARACTERS && save("localStorage", keyOf(problem.id), problem)) {
    return "all";
  }
  const typed = { ...problem, others: {}, lacksOthers: true };
  return size > 0 && save("localStorage", keyOf(problem.id), typed) ? "typed" : "nothing";
}

/** @param {Problem} problem */
export function removeProblem({ id }) {
  remove("localStorage", keyOf(id));
}
