// What the page keeps in the browser. Each record is JSON with a `version`, which docs/pages.md
// lists. A record of a later version is neither read nor replaced.

const VERSION = 1;

/** @typedef {"sessionStorage" | "localStorage"} Place The first is this tab's alone. */

/**
 * @param {Place} place
 * @param {string} key
 * @returns {any} Undefined if there is none, or storage is switched off.
 */
function read(place, key) {
  try {
    return JSON.parse(window[place].getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @returns {any}
 */
export function load(place, key) {
  const record = read(place, key);
  return record?.version === VERSION ? record : undefined;
}

/**
 * Returns whether it is now stored.
 * @param {Place} place
 * @param {string} key
 * @param {object} record
 */
export function save(place, key, record) {
  if (read(place, key)?.version > VERSION) {
    return false;
  }
  try {
    window[place].setItem(key, JSON.stringify({ ...record, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Place} place
 * @param {string} beginning
 */
export function keysIn(place, beginning) {
  try {
    return Object.keys(window[place]).filter((key) => key.startsWith(beginning));
  } catch {
    return [];
  }
}

/**
 * @param {Place} place
 * @param {string} key
 */
export function remove(place, key) {
  if (load(place, key)) {
    window[place].removeItem(key);
  }
}
