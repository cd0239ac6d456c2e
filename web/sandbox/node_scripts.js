// Makes a file of JavaScript into a function. No line moves, so an error's line is the learner's.

import { Channel, Ending, FOLDER } from "../checker/protocol.js";

/** @import { Process } from "./process.js" */

const { eval: evaluate } = globalThis;

/**
 * `fs, { a as b }` or `* as fs`, as declarations that take from `from`.
 * @param {string} clause
 * @param {string} from
 */
function declare(clause, from) {
  const parts = clause.match(/\{[^}]*\}|\*\s*as\s+[\w$]+|[\w$]+/g) ?? [];
  const names = parts.map((part) => part.replace(/^\*\s*as/, "").replace(/\bas\b/g, ":"));
  return `const ${names.map((name) => `${name} = require(${from})`).join(", ")};`;
}

/**
 * A worker here can load no module, so one becomes the body of an async function.
 * @param {string} text
 */
function withoutModuleSyntax(text) {
  return text
    .replace(/\bimport\b([\w$\s{},*]+?)\bfrom\s*("[^"]*"|'[^']*')/g, (_whole, clause, from) =>
      declare(clause, from),
    )
    .replace(/\bexport\s+(default\b|\{[^}\n]*\})?/g, "")
    .replace(/\bimport\.meta\b/g, "({ url: `file://${__filename}` })");
}

/**
 * @param {string} path
 * @param {string} text
 */
function wrap(path, text) {
  const isModule = path.endsWith(".mjs");
  const body = (isModule ? `"use strict";${withoutModuleSyntax(text)}` : text)
    .replace(/^("use strict";)?#!/, "$1//")
    .replace(/\bimport\(/g, "malpanImport(");
  // The inner function lets a file declare these names for itself.
  const head = "function (exports, require, module, __filename, __dirname, malpanImport)";
  return `(${head} { return ${isModule ? "async " : ""}function () {${body}\n}; })`;
}

/** @type {Map<string, {text: string, body: Function}>} */
const compiled = new Map();

/**
 * @param {string} path
 * @param {string} text
 */
export function compile(path, text) {
  if (compiled.get(path)?.text !== text) {
    compiled.set(path, { text, body: evaluate(`${wrap(path, text)}\n//# sourceURL=${path}`) });
  }
  return /** @type {Function} */ (compiled.get(path)?.body);
}

/**
 * `node --check FILE`
 * @param {Process} process
 * @param {(action: () => void) => Promise<ErrorEvent | undefined>} uncaught
 */
export async function checkSyntax(process, uncaught) {
  const name = process.arguments[2];
  const text = String(process.files[name]);
  const fault = await uncaught(() => void evaluate(wrap(name, text)));
  if (fault) {
    const lines = text.trimEnd().split("\n");
    // Past the last line lies only the wrapping, where a bracket that was never closed shows.
    const isAtEnd = fault.lineno > lines.length;
    const number = Math.min(fault.lineno, lines.length);
    const message = isAtEnd ? "SyntaxError: Unexpected end of input" : String(fault.error);
    process.write(
      Channel.ERRORS,
      `${FOLDER}/${name}:${number}\n${lines[number - 1]}\n\n${message}\n`,
    );
  }
  process.end({ ending: Ending.EXIT, code: fault ? 1 : 0 });
}
