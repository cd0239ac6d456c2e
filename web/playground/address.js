// The position in the page's address, after the #, which a browser sends to no server.

/**
 * @typedef {object} Shared
 * @property {string} game
 * @property {string} input
 * @property {string} mode "replay", "edit" or "play".
 * @property {string} side The visitor's, in a match.
 * @property {string} path The moves of a match.
 */

/** Longer addresses are cut by some browsers and most chat programs. */
const MAX_ADDRESS_LENGTH = 30000;

/**
 * @param {string} address
 * @returns {Partial<Shared>}
 */
export function readAddress(address) {
  return Object.fromEntries(new URLSearchParams(new URL(address).hash.slice(1)));
}

/**
 * Returns whether it fits. If it does not, the address names only the game.
 * @param {Shared} shared
 */
export function writeAddress({ game, input, mode, side, path }) {
  const match = mode === "play" && { side, path };
  // The mode comes last because chat programs leave a link's final punctuation out of it.
  const whole = String(new URLSearchParams({ game, input, ...match, mode }));
  const fits = whole.length <= MAX_ADDRESS_LENGTH;
  try {
    history.replaceState(null, "", `#${fits ? whole : new URLSearchParams({ game })}`);
  } catch {
    // Safari refuses when this is done too often. The next change puts the address right.
  }
  return fits;
}
