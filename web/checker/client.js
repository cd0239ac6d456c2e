// The page's end of a check. It keeps the checker's worker, and gets it what only a page can: the
// runtimes' files, and sandboxes.

import { workerAddress } from "../playground/embedded.js";
import { Sandboxes } from "./frames.js";
import { loadRuntime } from "./runtimes.js";

/** @import { Bilingual } from "../playground/engine.js" */
/** @import { Request, Result, Runtime } from "./protocol.js" */

/**
 * @typedef {{stage: "loading", part: number, language: string} | {stage: "starting", language: string}
 *   | {stage: "building"}
 *   | {stage: "running", line: Bilingual<string>} | {stage: "finding", early: Result["report"]}} Progress
 *   The last comes with the verdict, and again with the findings that come before a fix.
 */

export class CheckerClient {
  #code;
  #sandboxes = new Sandboxes();
  /** @type {Worker | undefined} */
  #worker;
  /** @type {(progress: Progress) => void} */
  #onProgress = () => {};
  /** @type {(error: unknown) => void} */
  #fail = () => {};
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {BufferSource} code The engine's. */
  constructor(code) {
    this.#code = code;
  }

  /**
   * Waits for any earlier check to end. It fails only for trouble that is not the solution's fault.
   * @param {Request} request
   * @param {AbortSignal} cancelled
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<Result>}
   */
  check(request, cancelled, onProgress) {
    const result = this.#last.then(() =>
      cancelled.aborted ? { report: null } : this.#run(request, cancelled, onProgress),
    );
    this.#last = result.catch(() => this.#discardWorker());
    return result;
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} cancelled
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<Result>}
   */
  #run(request, cancelled, onProgress) {
    const worker = (this.#worker ??= new Worker(workerAddress()));
    const words = document.documentElement.lang;
    const cancel = () => worker.postMessage({ task: "cancel" });
    cancelled.addEventListener("abort", cancel);
    this.#onProgress = onProgress;
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      worker.onerror = (event) => reject(new Error(event.message || "a worker could not start"));
      worker.onmessage = ({ data, ports }) => {
        if (data.open) {
          this.#open(data.open, data.language, ports[0]).catch((error) => this.#fail(error));
        } else if (data.close) {
          this.#sandboxes.close(data.close);
        } else if (data.progress) {
          this.#onProgress(data.progress);
        } else if (data.failure) {
          reject(new Error(data.failure));
        } else {
          resolve(data.result);
        }
      };
      worker.postMessage({ code: this.#code, task: "check", question: request, words });
    }).finally(() => {
      cancelled.removeEventListener("abort", cancel);
      this.#onProgress = () => {};
    });
  }

  /**
   * @param {Runtime} runtime
   * @param {string} language That it is wanted for.
   * @param {MessagePort} reply
   */
  async #open(runtime, language, reply) {
    const files = await loadRuntime(runtime, (part) =>
      this.#onProgress({ stage: part < 1 ? "loading" : "starting", part, language }),
    ).catch((error) => Promise.reject(Object.assign(error, { language })));
    const sandboxed = this.#sandboxes.open({ runtime, files });
    reply.postMessage(sandboxed, [sandboxed.port, sandboxed.pulse]);
  }

  #discardWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#sandboxes.closeAll();
  }
}
