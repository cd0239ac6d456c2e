// The C engine, compiled to WebAssembly. web/engine/ has the other side of each call.

import { ProblemFolder } from "./problem_folder.js";

/** @import { Branching, Cell, Game, JsonPosition, Position, Replay } from "../viewer/data.js" */
/** @import { Counterexample, Mistake } from "../viewer/report.js" */
/** @import { Files, Launch, Request, Result, Run } from "../checker/protocol.js" */

/** @typedef {"en" | "ko"} Language */

/**
 * What a search says, it says in both languages, so that a change of language repeats no search.
 * @template T
 * @typedef {Record<Language, T>} Bilingual
 */

/**
 * A position: an input, and the moves made from it, as digits that each pick a legal move.
 * @typedef {{game: string, input: string, path?: string}} Question
 */

/**
 * @typedef {object} InputError
 * @property {string} message
 * @property {number} line
 * @property {number} column
 * @property {string} before The line up to the fault, or as much of it as is worth quoting.
 * @property {string} rest The same from the fault on.
 */

/**
 * @typedef {object} Accepted
 * @property {JsonPosition} position
 * @property {string} faults A line for each of the contest's limits that it breaks.
 * @property {string} warning The reader's, or "".
 * @property {string} [stated] The answer that the input gives for itself.
 * @property {undefined} [error]
 */

/**
 * @typedef {Accepted | {error: InputError}} Reading
 * @typedef {{outcome: string, winner: string}} Outcome
 * @typedef {{replay: Replay, choices: Cell[]} & Partial<Outcome>} Played With one once it is over.
 * @typedef {Branching & {reasons: string[]}} Analysis With a reason for each branch.
 * @typedef {Bilingual<Outcome & {milliseconds: number, positions: number, answer?: number}>} Progress
 */

/**
 * A check's job. A build has files to write, and may wait for a tool. The rest are runs.
 * @typedef {{folder: number, language: string, role: number}} Place Of a build. 0 is the solution's role.
 * @typedef {Launch & {sanitized: boolean, freshCount: number, grace: number, deadline: number,
 *   review?: Place & Launch}} Runs
 * @typedef {Place & {files?: Files, tool?: Launch, runs?: Runs, needsProgram?: boolean, news: number}} Job
 *   The last is an `enum news`.
 */

/**
 * What a problem's files hold.
 * @typedef {object} Survey
 * @property {string} trouble Why they cannot be used, or "".
 * @property {number} cases
 * @property {string} parameters Of its function, or "" for a program.
 * @property {string} leftOut A line on each example that was cut short.
 * @property {string} [draft] A format for them, or "" if they suggest none.
 */

export class Engine {
  /** @type {(progress: Progress) => void} */
  onProgress = () => {};
  /** @type {Record<string, (...values: number[]) => number>} */
  #functions = {};
  #folder = new ProblemFolder();
  #memory = new WebAssembly.Memory({ initial: 0 });

  /** @param {BufferSource} code */
  static async start(code) {
    const engine = new Engine();
    const { instance } = await WebAssembly.instantiate(code, {
      page: {
        convert: engine.#convert.bind(engine),
        show_progress: (/** @type {number} */ json) =>
          engine.onProgress(JSON.parse(engine.#string(json))),
      },
      wasi_snapshot_preview1: engine.#folder.system.wasiImport,
    });
    const { memory, ...functions } = instance.exports;
    engine.#memory = /** @type {WebAssembly.Memory} */ (memory);
    engine.#functions = /** @type {Record<string, (...values: number[]) => number>} */ (functions);
    engine.#folder.system.initialize(/** @type {any} */ (instance));
    return engine;
  }

  /** @param {Language} language */
  setLanguage(language) {
    this.#call("set_language", language);
  }

  /** @param {string} english */
  translate(english) {
    return this.#call("translate", english);
  }

  /**
   * The name of the game that people call so, or "".
   * @param {string} name
   */
  find(name) {
    return this.#call("find", name);
  }

  /** @returns {Game[]} */
  games() {
    return JSON.parse(this.#call("games"));
  }

  /**
   * A random input within the contest's limits.
   * @param {string} game
   * @param {number} seed
   */
  draw(game, seed) {
    return this.#call("draw", game, seed);
  }

  /**
   * The position as input. It need not be a legal one: reading it back tells.
   * @param {string} game
   * @param {Position} position
   */
  write(game, { rows, columns, ground, pieces }) {
    const numbers = Int32Array.from(
      pieces.flatMap(({ row, column, direction }) => [row, column, direction]),
    );
    return this.#call(
      "write",
      game,
      rows,
      columns,
      ground,
      pieces.length,
      new Uint8Array(numbers.buffer),
    );
  }

  /**
   * @param {Question} question
   * @returns {Reading}
   */
  read(question) {
    // With its last line ended, the error for a missing line has a line to point at.
    const { input } = question;
    return this.#ask("read", { ...question, input: input.endsWith("\n") ? input : `${input}\n` });
  }

  /**
   * The game so far, and the legal moves.
   * @param {Question} question
   * @returns {Played}
   */
  follow(question) {
    return this.#ask("follow", question);
  }

  /**
   * This may take any time at all.
   * @param {Question} question
   * @returns {Bilingual<Replay>}
   */
  solve(question) {
    return this.#ask("solve", question);
  }

  /**
   * The outcome of each legal move. This may take any time at all.
   * @param {Question} question
   * @returns {Bilingual<Analysis>}
   */
  analyze(question) {
    return this.#ask("analyze", question);
  }

  /**
   * @param {string} game
   * @returns {Mistake[]}
   */
  mistakes(game) {
    return JSON.parse(this.#call("mistakes", game));
  }

  /**
   * A small game that shows a mistake, with a second one if it needs that to show.
   * @param {string} game
   * @param {number} number Its place among the game's mistakes.
   * @returns {Counterexample & {second?: Mistake}}
   */
  showMistake(game, number) {
    return JSON.parse(this.#call("show_mistake", game, number));
  }

  /**
   * A language, as the first ending of its files; or "".
   * @param {string} file Its name, or "" to go by the code.
   * @param {string} code
   */
  detect(file, code) {
    return this.#call("detect", file, code);
  }

  /**
   * A file's text, in whichever encoding the program would read it.
   * @param {Uint8Array} bytes
   */
  decode(bytes) {
    return this.#call("decode", bytes, bytes.length);
  }

  /**
   * The files of `malpan gen --suite`.
   * @param {string} game
   * @returns {Record<string, string>}
   */
  testSet(game) {
    return JSON.parse(this.#call("test_set", game));
  }

  /**
   * @param {Record<string, string>} files A problem's.
   * @param {boolean} wantsDraft
   * @returns {Survey}
   */
  survey(files, wantsDraft) {
    this.#folder.hold(files);
    return JSON.parse(this.#call("survey", Number(wantsDraft)));
  }

  /**
   * Some inputs of a format, and what is wrong with it or "".
   * @param {Record<string, string>} files With the cases that it must allow.
   * @param {string} format
   * @returns {{trouble: string, inputs: string[]}}
   */
  sample(files, format) {
    this.#folder.hold(files);
    return JSON.parse(this.#call("sample", format));
  }

  /**
   * @param {string} draft A format, as it was drafted.
   * @param {string} language As `malpan draft --as` names it.
   */
  draftGenerator(draft, language) {
    return this.#call("draft_generator", draft, language);
  }

  /** @param {Request} request */
  beginCheck({ game, language, name, code, input = "", problem, wantsInputs }) {
    const { title = "", tolerance = 0, files = {} } = problem ?? {};
    const rest = [language, name, code, input, Number(wantsInputs ?? false)];
    this.#folder.hold(files);
    this.#call("check_begin", game, title, tolerance, ...rest);
  }

  /**
   * @param {number} seconds On any clock.
   * @returns {Job | null}
   */
  nextJob(seconds) {
    return JSON.parse(this.#call("check_next", seconds));
  }

  /**
   * False if the job has no such run, or no longer wants it.
   * @param {number} index
   */
  wants(index) {
    return this.#call("check_wants", index) !== "";
  }

  /** @param {number} index */
  inputOf(index) {
    return this.#call("check_input", index);
  }

  /** @param {number} index */
  orderOf(index) {
    return this.#call("check_order", index);
  }

  /**
   * Hands over one of the job's runs, its review, or the run of its tool. True if the problem's
   * checker must now review it.
   * @param {number} index
   * @param {Run} run
   * @param {{warm?: boolean, isReview?: boolean}} [kind]
   */
  feed(index, { pieces, ending, code = 0, signal = "", milliseconds = 0 }, kind = {}) {
    for (const { channel, bytes } of pieces) {
      this.#call("check_capture", channel, bytes, bytes.length);
    }
    const rest = [kind.warm ? 1 : 0, milliseconds / 1000, kind.isReview ? 1 : 0];
    return this.#call("check_feed", index, ending, code, signal, ...rest) !== "";
  }

  /**
   * @param {number} index
   * @returns {Pick<Launch, "input" | "texts">}
   */
  reviewOf(index) {
    return JSON.parse(this.#call("check_review", index));
  }

  /** @returns {Bilingual<string>} */
  progress() {
    return JSON.parse(this.#call("check_progress"));
  }

  /**
   * @param {boolean} isOver
   * @returns {Result}
   */
  result(isOver) {
    return JSON.parse(this.#call("check_result", Number(isOver)));
  }

  /**
   * @param {string} name
   * @param {Question} question
   */
  #ask(name, { game, input, path = "" }) {
    const bytes = new TextEncoder().encode(input);
    return JSON.parse(this.#call(name, game, bytes, bytes.length, path));
  }

  /**
   * Copies strings and bytes in, each with a NUL after it, and the reply out.
   * @param {string} name
   * @param {...(number | string | Uint8Array)} values
   */
  #call(name, ...values) {
    /** @type {number[]} */
    const blocks = [];
    /** @param {string | Uint8Array} value */
    const copyIn = (value) => {
      const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
      const address = this.#checked(this.#functions.calloc(bytes.length + 1, 1));
      blocks.push(address);
      new Uint8Array(this.#memory.buffer).set(bytes, address);
      return address;
    };
    try {
      const addresses = values.map((value) => (typeof value === "number" ? value : copyIn(value)));
      return this.#string(this.#functions[`engine_${name}`](...addresses));
    } finally {
      blocks.forEach((address) => this.#functions.free(address));
    }
  }

  /**
   * For src/os/wasi/encoding.c. Byte by byte, since it must stop at the first that is no character.
   * @type {(encoding: number, bytes: number, size: number, utf8: number) => number}
   */
  #convert(encoding, bytes, size, utf8) {
    const memory = new Uint8Array(this.#memory.buffer);
    const label = this.#string(encoding).replace("CP", "windows-");
    const decoder = new TextDecoder(label, { fatal: true, ignoreBOM: true });
    let [text, used] = ["", 0];
    try {
      for (let at = 0; at < size; at++) {
        const character = decoder.decode(memory.subarray(bytes + at, bytes + at + 1), {
          stream: true,
        });
        [text, used] = [text + character, character ? at + 1 : used];
      }
    } catch {
      // What came before stands.
    }
    memory.set(new TextEncoder().encode(`${text.replaceAll("\0", "?")}\0`), utf8);
    return used;
  }

  /** @param {number} address */
  #string(address) {
    const bytes = new Uint8Array(this.#memory.buffer, this.#checked(address));
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {number} address */
  #checked(address) {
    if (!address) {
      throw new RangeError("out of memory");
    }
    return address >>> 0;
  }
}
