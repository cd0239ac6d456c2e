// Fetches a runtime's files from the folder beside the page. A page on disk may load nothing but
// scripts, so packaging/site/runtimes.mjs has cut them into parts that each call malpanRuntime().

import { html } from "../viewer/dom.js";
import { fromBase64 } from "../playground/embedded.js";

/** @import { Runtime } from "./protocol.js" */

export const RUNTIMES_FOLDER = "malpan-runtimes";
const IN_FOLDER = ["python", "clang"];

export class RuntimeMissing extends Error {
  /** That it was wanted for. */
  language = "";
}

/** @type {Map<Runtime, Promise<Record<string, Blob>>>} */
const loaded = new Map();

/**
 * What the script hands over.
 * @param {string} path
 * @returns {Promise<any>}
 */
function loadPart(path) {
  const script = html("script", { src: `${RUNTIMES_FOLDER}/${path}` });
  return new Promise((resolve, reject) => {
    script.addEventListener("malpan-part", (event) => resolve(Reflect.get(event, "detail")));
    // After a script that has handed something over, this changes nothing.
    script.onload = script.onerror = () => reject(new RuntimeMissing(path));
    document.head.append(script);
  }).finally(() => script.remove());
}

/** @param {unknown} detail */
function handOver(detail) {
  document.currentScript?.dispatchEvent(new CustomEvent("malpan-part", { detail }));
}

/**
 * @param {Runtime} runtime
 * @param {(part: number) => void} onProgress
 */
async function loadFiles(runtime, onProgress) {
  Object.assign(globalThis, { malpanRuntime: handOver });
  onProgress(0);
  /** @type {Record<string, string[]>} */
  const index = await loadPart(`${runtime}/index.js`);
  const total = Object.values(index).flat().length;
  let done = 0;
  /** @param {string} part */
  const load = async (part) => {
    const bytes = new Blob([fromBase64(await loadPart(`${runtime}/${part}`))]);
    onProgress(++done / total);
    return bytes;
  };
  const files = Object.entries(index).map(async ([name, parts]) => [
    name,
    new Blob(await Promise.all(parts.map(load))),
  ]);
  return Object.fromEntries(await Promise.all(files));
}

/**
 * Each file is still compressed. A load that failed is tried again the next time.
 * @param {Runtime} runtime
 * @param {(part: number) => void} onProgress From 0 to 1.
 */
export async function loadRuntime(runtime, onProgress) {
  if (IN_FOLDER.includes(runtime) && !loaded.has(runtime)) {
    const files = loadFiles(runtime, onProgress);
    files.catch(() => loaded.delete(runtime));
    loaded.set(runtime, files);
  }
  return loaded.get(runtime) ?? {};
}
