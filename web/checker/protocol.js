// What passes between the page, the checker's worker and the sandboxed workers that run programs.
//
//     page (client.js) ⇄ checker's worker (runner.js, sandbox.js) ⇄ sandboxed workers (../sandbox/)

/** As `enum ending` and `enum channel` in src/base/run.h number them. */
export const Ending = { EXIT: 0, SIGNAL: 1, TIME: 2, ASLEEP: 3, MEMORY: 4, OUTPUT: 5, REQUEST: 6 };
export const Channel = { OUTPUT: 0, ERRORS: 1, EVENTS: 2, FILE: 3 };

/** Where a build's files are, where a solution runs, and the files that a harness is told of. */
export const FOLDER = "/work";
export const EMPTY_FOLDER = "/work/run";
export const ENVIRONMENT = {
  MALPAN_INPUT: "/dev/input",
  MALPAN_EVENTS: "/dev/events",
  MALPAN_ORDER: "/dev/order",
};

/** @typedef {"node" | "python" | "clang" | "wasi"} Runtime */
/** @typedef {Record<string, string | Uint8Array<ArrayBuffer>>} Files By their paths in FOLDER. */
/**
 * @typedef {{milliseconds: number, memory: number, output: number, otherOutput: number,
 *   keepsAll: boolean}} Limits The last is of a long output, and not only its two ends.
 */

/**
 * @typedef {object} Launch
 * @property {string[]} arguments
 * @property {Limits} limits
 * @property {string} [input] A tool has none, and runs in FOLDER.
 * @property {string} [order] For its harness.
 * @property {Record<string, string>} [texts] Files in /dev for this run alone, by their paths.
 * @property {Files} [files] All of them, if the worker's are out of date.
 */

/**
 * @typedef {object} End
 * @property {number} ending
 * @property {number} [code]
 * @property {string} [signal]
 * @property {number} [milliseconds]
 * @property {boolean} [spent] The worker must not be used again.
 * @property {Files} [made] The files that a tool left.
 * @property {string[]} [trap] Why a WebAssembly program stopped, and the addresses on its stack.
 */

/** @typedef {{channel: number, bytes: Uint8Array}} Piece Of output. */
/** @typedef {End & {pieces: Piece[]}} Run */

/**
 * A sandboxed worker: its number, a port to it, and one on which its frame answers while it lives.
 * The answer is 0, or else why the worker failed.
 * @typedef {{id: number, port: MessagePort, pulse: MessagePort}} Sandboxed
 */

/**
 * A problem of the visitor's own.
 * @typedef {object} Materials
 * @property {string} title
 * @property {Record<string, string>} files Of its folder, by their paths.
 * @property {number} tolerance
 */

/**
 * @typedef {object} Request
 * @property {string} game Or "" with a problem.
 * @property {Materials} [problem]
 * @property {boolean} [wantsInputs] Some from its generator, in place of a check.
 * @property {string} language The first ending of its files.
 * @property {string} name The file's.
 * @property {string} code
 * @property {string} [input] To run, in place of the cases.
 */

/**
 * @typedef {object} Result
 * @property {import("../playground/engine.js").Bilingual<import("../viewer/report.js").Report> | null} report
 *   Null if there is no verdict.
 * @property {string} [trouble] Why not: a fault of the problem's, or a compiler that is missing.
 * @property {string} [needsProgram] The language of a program of the problem's that no browser runs.
 * @property {string[]} [inputs] If they were wanted.
 * @property {{output: string, errors: string, events: string}} [printed] On the request's input.
 */
