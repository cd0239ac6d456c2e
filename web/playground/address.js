// What the page's address holds, after the #, which a browser sends to no server.

import { replaceAddress } from "../viewer/dom.js";

/**
 * docs/pages.md has the meaning of each.
 * @typedef {"game" | "input" | "side" | "path" | "turn" | "move" | "node" | "mistake" | "language" | "code" | "mode"} Field
 * @typedef {Partial<Record<Field, string>>} Shared
 */

/** Longer addresses are cut by some browsers and most chat programs. */
const MAX_ADDRESS_LENGTH = 30000;

/**
 * @param {string} address
 * @returns {Shared}
 */
export function readAddress(address) {
  return Object.fromEntries(new URLSearchParams(new URL(address).hash.slice(1)));
}

/**
 * What follows the #, or "" if that would be too long.
 * @param {Shared} shared
 */
export function hashOf({ mode = "", ...rest }) {
  // The mode comes last because chat programs leave a link's final punctuation out of it.
  const hash = String(new URLSearchParams({ ...rest, mode }));
  return hash.length <= MAX_ADDRESS_LENGTH ? hash : "";
}

/**
 * Returns whether it fits. If it does not, the address goes without the input.
 * @param {Shared} shared
 */
export function writeAddress(shared) {
  const whole = hashOf(shared);
  replaceAddress(whole || hashOf({ game: shared.game, mode: shared.mode }));
  return whole !== "";
}
