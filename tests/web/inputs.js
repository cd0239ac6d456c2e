// Games short enough to follow by hand, and one that is long.

import { examplesOf } from "../../web/playground/examples.js";

/**
 * In newgame2: 1 steps onto 2; 2 carries 1 onto red, and they swap; 3 steps up onto them; 4 turns
 * round at the edge and makes the stack four high, all in turn 1.
 */
export const STACKING = "4 4\n0 0 1 0\n0 0 0 0\n0 0 0 2\n0 0 0 0\n1 1 1\n1 2 1\n2 3 3\n1 4 1\n";

/** Each piece keeps to its own row, and is home again after six turns. */
export const ENDLESS = `4 4\n${"0 0 0 0\n".repeat(4)}1 2 1\n2 2 1\n3 2 1\n4 2 1\n`;

export const FACE_TO_FACE = ".....\n.....\nA...B\n.....\n.....\n";

/** No search finishes this while a test waits. */
export const TOO_HARD = `A${`${".".repeat(16)}\n`.repeat(16).slice(1, -2)}B\n`;

/** If it were ever taken for markup, it would open a dialog or ask for a picture. */
export const MARKUP = `</script><img src=x onerror=alert(1)><!-- "'\\ &amp; {{data}} %s $&`;

export function thousandTurns(name) {
  return examplesOf({ name }).find(({ title }) => title.includes("1000")).input;
}
