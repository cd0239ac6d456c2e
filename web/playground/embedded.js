// What the build has put into the playground beside its script.

import { embedded } from "../viewer/dom.js";

/** @param {string} text */
export function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = characters.charCodeAt(index);
  }
  return bytes;
}

/** The whole engine, and the quickest one for searches that this browser can run. */
export function engineCodes() {
  const [whole, simd] = ["engine", "search-engine"].map((id) => fromBase64(embedded(id)));
  return { whole, search: WebAssembly.validate(simd) ? simd : whole };
}

let address = "";

/** Of worker.js. */
export function workerAddress() {
  address ||= URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
  return address;
}

/**
 * The programs in examples/, by their paths there.
 * @returns {Record<string, string | undefined>}
 */
export function samplePrograms() {
  return JSON.parse(embedded("samples"));
}
