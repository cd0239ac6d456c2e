// The notices of what others wrote, for the page and for the folder of runtimes.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {...string} path From the project's folder. */
export function read(...path) {
  return readFileSync(join(root, ...path), "utf8");
}

/**
 * @param {string} title
 * @param {string} text
 */
function section(title, text) {
  return `======== ${title} ========\n\n${text.trim()}\n\n`;
}

/**
 * For what is compiled into a package that brings no licence with it.
 * @param {string} title
 * @param {string} file In licences/.
 */
function kept(title, file) {
  return section(title, read("packaging/site/licences", `${file}.txt`));
}

/** @param {string} name */
function titleOf(name) {
  return `${name} ${JSON.parse(read("node_modules", name, "package.json")).version}`;
}

/** @param {string[]} packages Those that were bundled. */
export function pageLicences(packages) {
  /** @type {Map<string, string[]>} */
  const titles = new Map();
  for (const name of packages) {
    const files = readdirSync(join(root, "node_modules", name));
    const file = files.find((each) => /^LICENSE(-MIT)?(\.\w+)?$/.test(each));
    if (!file) {
      throw new Error(`${name} has no licence file`);
    }
    const text = read("node_modules", name, file);
    titles.set(text, [...(titles.get(text) ?? []), titleOf(name)]);
  }
  const sections = [...titles].map(([text, names]) => section(names.join(", "), text));
  return [...sections, kept("wasi-libc", "wasi-libc")].join("");
}

export function runtimeLicences() {
  return [
    "The files in this folder are unchanged but for being bundled and compressed.\n\n",
    kept(`${titleOf("pyodide")}, whose source is at https://github.com/pyodide/pyodide`, "MPL-2.0"),
    kept("CPython and its standard library, within Pyodide", "Python"),
    kept("Emscripten, within Pyodide", "Emscripten"),
    kept("musl, within Emscripten and wasi-libc", "musl"),
    kept(
      `${titleOf("@yowasp/clang")}: LLVM, Clang, LLD and libc++, from https://github.com/YoWASP/clang`,
      "Apache-2.0-with-LLVM-exception",
    ),
    kept("wasi-libc, within @yowasp/clang", "wasi-libc"),
  ].join("");
}
