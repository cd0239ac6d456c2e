// One run, as a runtime sees it: what it was given, its output within the limits, and its end.

import { Channel, Ending } from "../checker/protocol.js";

/** @import { End, Files, Launch, Piece } from "../checker/protocol.js" */

/** @typedef {(process: Process) => void | Promise<void>} Run It must end the process. */

/** Thrown to unwind a program that has ended. */
export const ENDED = Symbol("ended");

/** The first writes are sent at once, so that they are seen even if the worker has to be stopped. */
const WRITES_SENT_AT_ONCE = 200;
/** Of a flood, so much of its beginning is kept, and of its end. */
const KEPT_BYTES = 1 << 20;

/** In Chromium's words, Firefox's and Python's. */
export const STACK_OVERFLOW = /Maximum call stack size|too much recursion|Stack overflow \(used/;

// A JavaScript solution finds none of the browser's own globals.
const encoder = new TextEncoder();
const decoder = new TextDecoder();
const clock = performance;

export class Process {
  hasEnded = false;
  #port;
  #started = clock.now();
  #writes = 0;
  #totals = [0, 0, 0, 0];
  /** @type {Piece[]} */
  #unsent = [];
  /** @type {Piece[][]} */
  #tails = [[], [], [], []];
  #tailSizes = [0, 0, 0, 0];
  #lastErrors = "";

  /**
   * @param {Launch} launch
   * @param {Files} files The same object for as long as none changes.
   * @param {MessagePort} port
   */
  constructor(launch, files, port) {
    this.arguments = launch.arguments;
    this.limits = launch.limits;
    this.input = launch.input;
    this.order = launch.order ?? "";
    this.texts = launch.texts ?? {};
    this.files = files;
    this.#port = port;
  }

  get milliseconds() {
    return clock.now() - this.#started;
  }

  /** What has been done so far was not the program's work. */
  restartClock() {
    this.#started = clock.now();
  }

  get hasOutput() {
    return this.#totals[Channel.OUTPUT] > 0;
  }

  /** The end of standard error. */
  get errors() {
    return this.#lastErrors;
  }

  /**
   * Throws ENDED past the limit.
   * @param {number} channel
   * @param {string | Uint8Array} data
   */
  write(channel, data) {
    const bytes = typeof data === "string" ? encoder.encode(data) : data.slice();
    const before = this.#totals[channel];
    if (channel === Channel.ERRORS) {
      this.#lastErrors = (this.#lastErrors + decoder.decode(bytes.subarray(-2000))).slice(-2000);
    }
    if (this.limits.keepsAll && before <= this.limits.output) {
      this.#unsent.push({ channel, bytes });
    } else if (before < KEPT_BYTES) {
      this.#unsent.push({ channel, bytes: bytes.slice(0, 2 * KEPT_BYTES) });
    } else {
      this.#keepInTail({ channel, bytes: bytes.slice(-KEPT_BYTES) });
    }
    if (++this.#writes <= WRITES_SENT_AT_ONCE && !this.hasEnded) {
      this.#port.postMessage({ pieces: this.#unsent.splice(0) });
    }
    this.count(channel, bytes.length);
  }

  /** @param {Piece} piece */
  #keepInTail(piece) {
    const { channel, bytes } = piece;
    const tail = this.#tails[channel];
    tail.push(piece);
    this.#tailSizes[channel] += bytes.length;
    if (this.#tailSizes[channel] > KEPT_BYTES) {
      tail.splice(0, tail.length >> 1);
      this.#tailSizes[channel] = tail.reduce((sum, kept) => sum + kept.bytes.length, 0);
    }
  }

  /**
   * Counts bytes against a limit, and throws ENDED past it.
   * @param {number} channel
   * @param {number} size
   */
  count(channel, size) {
    this.#totals[channel] += size;
    const limit = channel === Channel.OUTPUT ? this.limits.output : this.limits.otherOutput;
    if (this.#totals[channel] > limit) {
      // JavaScript may catch what is thrown, and go on.
      this.stop({ ending: Ending.OUTPUT, code: channel, spent: this.arguments[0] === "node" });
    }
  }

  /** @param {string} id A note that any harness may send: see src/check/judge.c. */
  note(id) {
    this.#unsent.push({ channel: Channel.EVENTS, bytes: encoder.encode(`note ${id}\n`) });
  }

  /**
   * Only the first end counts.
   * @param {End} end
   * @param {(string | Uint8Array)[]} [left] The files in the folder that was empty.
   */
  end(end, left = []) {
    if (this.hasEnded) {
      return;
    }
    this.hasEnded = true;
    if ((end.code || end.signal) && STACK_OVERFLOW.test(this.#lastErrors + (end.trap ?? ""))) {
      this.note("recursion");
      this.note("shallow-stack");
    }
    if (left.length === 1) {
      const bytes = typeof left[0] === "string" ? encoder.encode(left[0]) : left[0];
      this.#unsent.push({ channel: Channel.FILE, bytes: bytes.slice(0, KEPT_BYTES) });
    }
    this.#port.postMessage({
      pieces: joined([...this.#unsent, ...this.#tails.flat()]),
      end: { ...end, milliseconds: this.milliseconds },
    });
  }

  /**
   * @param {End} end
   * @returns {never}
   */
  stop(end) {
    this.end(end);
    throw ENDED;
  }
}

/**
 * One piece for each channel.
 * @param {Piece[]} pieces
 */
function joined(pieces) {
  return [...new Set(pieces.map(({ channel }) => channel))].map((channel) => {
    const own = pieces.filter((piece) => piece.channel === channel);
    const bytes = new Uint8Array(own.reduce((sum, piece) => sum + piece.bytes.length, 0));
    own.reduce((at, piece) => (bytes.set(piece.bytes, at), at + piece.bytes.length), 0);
    return { channel, bytes };
  });
}
