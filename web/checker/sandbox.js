// A place where one program runs at a time: a sandboxed worker, and the watch that is kept on it.
// The worker is started when it is needed, and again after it has had to be stopped.

import { Ending } from "./protocol.js";

/** @import { End, Files, Launch, Piece, Run, Runtime, Sandboxed } from "./protocol.js" */

/** Time is counted in these, so that none passes while the machine sleeps. */
const TICK_MILLISECONDS = 100;
/** For a worker to end a run at its limit by itself, which saves starting another. */
const SLACK_MILLISECONDS = 500;
/** A frame does nothing but answer, so after this long its process has gone. */
const SILENCE_MILLISECONDS = 3000;

export class Sandbox {
  /** Whether the worker has run a solution. */
  used = false;
  #runtime;
  /** @type {Promise<Sandboxed> | undefined} */
  #starting;
  /** @type {Sandboxed | undefined} */
  #worker;
  /** @type {Files | undefined} */
  #files;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
  }

  /** Whether what one run leaves behind can reach the next. */
  get keepsState() {
    return this.#runtime === "node";
  }

  /**
   * Resolves once it can run something.
   * @param {string} language For the visitor to be told what they are waiting for.
   */
  start(language) {
    this.#starting ??= this.#open(language);
    return this.#starting;
  }

  get isStarted() {
    return this.#worker !== undefined;
  }

  /**
   * A new frame may join a process that an earlier program is about to bring down.
   * @param {string} language
   * @returns {Promise<Sandboxed>}
   */
  async #open(language, mayRetry = true) {
    const { port1: reply, port2 } = new MessageChannel();
    self.postMessage({ open: this.#runtime, language }, { transfer: [port2] });
    /** @type {Sandboxed} */
    const worker = await new Promise((resolve) => (reply.onmessage = ({ data }) => resolve(data)));
    const { failure } = await this.#watch(worker, Infinity, () => false, []);
    if (failure === undefined && mayRetry) {
      self.postMessage({ close: worker.id });
      return this.#open(language, false);
    }
    if (failure !== "") {
      throw new Error(failure ?? "out of memory");
    }
    this.#worker = worker;
    return worker;
  }

  stop() {
    if (this.#worker) {
      self.postMessage({ close: this.#worker.id });
      this.#starting = this.#worker = this.#files = undefined;
      this.used = false;
    }
  }

  /** Stops a worker that has died while it stood idle, so that no program is blamed for that. */
  async stopIfDead() {
    const pulse = this.#worker?.pulse;
    const answers = new Promise((resolve) => {
      setTimeout(resolve, SILENCE_MILLISECONDS / 3, false);
      pulse?.addEventListener("message", resolve, { once: true });
      pulse?.postMessage(0);
    });
    if (pulse && !(await answers)) {
      this.stop();
    }
  }

  /**
   * It must have started.
   * @param {Launch} launch
   * @param {Files} files
   * @param {(milliseconds: number) => boolean} shouldCancel
   * @returns {Promise<Run>}
   */
  async run(launch, files, shouldCancel) {
    const worker = /** @type {Sandboxed} */ (this.#worker);
    /** @type {Piece[]} */
    const pieces = [];
    worker.port.postMessage(files === this.#files ? launch : { ...launch, files });
    this.#files = files;
    this.used ||= launch.input !== undefined;
    const end = await this.#watch(worker, launch.limits.milliseconds, shouldCancel, pieces);
    if (end.failure) {
      throw new Error(end.failure);
    }
    if (end.spent) {
      this.stop();
    }
    return { ...end, pieces };
  }

  /**
   * Collects output until the worker says how it ended, or has to be given up.
   * @param {Sandboxed} worker
   * @param {number} limit
   * @param {(milliseconds: number) => boolean} shouldCancel
   * @param {Piece[]} pieces
   * @returns {Promise<End & {failure?: string}>}
   */
  #watch({ port, pulse }, limit, shouldCancel, pieces) {
    let [milliseconds, heard, timer] = [0, 0, 0];
    return new Promise((resolve) => {
      pulse.onmessage = ({ data: failure }) => {
        heard = milliseconds;
        // Once the worker has started, an error in it is the program's.
        if (failure && !this.isStarted) {
          resolve({ ending: Ending.EXIT, failure });
        }
      };
      port.onmessage = ({ data }) => {
        pieces.push(...(data.pieces ?? []));
        if (data.end) {
          resolve(data.end);
        }
      };
      /** @param {number} ending */
      const giveUp = (ending) => resolve({ ending, milliseconds, spent: true });
      timer = setInterval(() => {
        const silence = milliseconds - heard;
        milliseconds += TICK_MILLISECONDS;
        pulse.postMessage(0);
        if (shouldCancel(milliseconds)) {
          giveUp(Ending.REQUEST);
        } else if (silence > SILENCE_MILLISECONDS * (limit === Infinity ? 10 : 1)) {
          giveUp(Ending.MEMORY);
        } else if (milliseconds > limit + SLACK_MILLISECONDS && silence === 0) {
          giveUp(Ending.TIME);
        }
      }, TICK_MILLISECONDS);
    }).finally(() => {
      clearInterval(timer);
      port.onmessage = null;
    });
  }
}
