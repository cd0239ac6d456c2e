// Does the checker's jobs in sandboxed workers, as src/runner does with processes.

import { Sandbox } from "./sandbox.js";
import { Channel, Ending } from "./protocol.js";

/** @import { Engine, Place, Runs } from "../playground/engine.js" */
/** @import { Progress } from "./client.js" */
/** @import { Files, Launch, Request, Result, Run, Runtime } from "./protocol.js" */

/** @type {Record<string, {tools: Runtime, programs: Runtime}>} */
const RUNTIMES = {
  ".c": { tools: "clang", programs: "wasi" },
  ".cpp": { tools: "clang", programs: "wasi" },
  ".py": { tools: "python", programs: "python" },
  ".js": { tools: "node", programs: "node" },
};

const SANDBOX_COUNT = Math.min(navigator.hardwareConcurrency || 2, 4);
const MOST_TOOL_RUNS_KEPT = 8;
const EXPLAINING_MILLISECONDS = 60000;
const PROGRESS_MILLISECONDS = 80;
/** An unwanted run gets this long to end by itself, since stopping it costs its worker. */
const UNWANTED_MILLISECONDS = 500;

/**
 * @param {Run} run
 * @param {number} channel
 */
function textOf({ pieces }, channel) {
  const decoder = new TextDecoder();
  const own = pieces.filter((piece) => piece.channel === channel);
  return own.map(({ bytes }) => decoder.decode(bytes, { stream: true })).join("");
}

export class Runner {
  #engine;
  /** @type {Map<string, Sandbox[]>} */
  #sandboxes = new Map();
  /** Of the build that the job is about. @type {Place} */
  #place = { folder: 0, language: ".js", role: 0 };
  /** The files in each plain build's folder, by its id, and in the one that the job is about. */
  #folders = /** @type {Map<number, Files>} */ (new Map());
  /** @type {Files} */
  #files = {};
  /** The last tools' runs, by their arguments and files, so that a program is built only once. */
  #lastToolUse = /** @type {Promise<Run | undefined>} */ (Promise.resolve(undefined));
  #built = /** @type {Map<string, Run>} */ (new Map());
  /** @type {Run | undefined} */
  #lastRun;
  #hasRunSolution = false;
  #isCancelled = false;
  #wake = () => {};
  /** Resolves at a cancellation. */
  #cancellation = Promise.resolve();
  #progressShown = 0;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  cancel() {
    this.#isCancelled = true;
    this.#wake();
  }

  /**
   * @param {Request} request
   * @returns {Promise<Result>}
   */
  async check(request) {
    this.#isCancelled = false;
    this.#cancellation = new Promise((resolve) => (this.#wake = resolve));
    this.#folders.clear();
    this.#lastRun = undefined;
    this.#hasRunSolution = false;
    await this.#stopDeadSandboxes();
    this.#engine.beginCheck(request);
    let told = 0;
    for (let job; !this.#isCancelled && (job = this.#engine.nextJob(performance.now() / 1000));) {
      if (job.needsProgram) {
        return { report: null, needsProgram: job.language };
      }
      if (job.news > told) {
        told = job.news;
        const { report } = this.#engine.result(false);
        if (report?.en.verdict === "?") {
          break;
        }
        this.#show({ stage: "finding", early: report });
      }
      this.#place = job;
      this.#files = this.#folders.get(job.folder) ?? {};
      if (job.runs) {
        this.#showRuns();
        await this.#runCases(job.runs);
        continue;
      }
      this.#files = { ...this.#files, ...job.files };
      if (job.tool) {
        await this.#runTool(job.tool, job.news === 0);
      }
      this.#folders.set(job.folder, this.#files);
    }
    const run = request.input && this.#lastRun;
    const [output, errors, events] = [0, 1, 2].map((channel) => (run ? textOf(run, channel) : ""));
    return { ...this.#engine.result(true), printed: run ? { output, errors, events } : undefined };
  }

  #stopDeadSandboxes() {
    return Promise.all([...this.#sandboxes.values()].flat().map((sandbox) => sandbox.stopIfDead()));
  }

  /**
   * A runtime serves all of a problem's programs, but for JavaScript's, where one could change what
   * another finds.
   * @param {Place} place
   * @param {"tools" | "programs"} use
   */
  #sandboxesOf({ language, role }, use) {
    const runtime = RUNTIMES[language][use];
    const key = runtime === "node" ? `${runtime} ${role}` : runtime;
    const sandboxes = this.#sandboxes.get(key) ?? [];
    while (sandboxes.length < (runtime === "clang" ? 1 : SANDBOX_COUNT)) {
      sandboxes.push(new Sandbox(runtime));
    }
    this.#sandboxes.set(key, sandboxes);
    return sandboxes;
  }

  /** @param {Progress} progress */
  #show(progress) {
    this.#progressShown = performance.now();
    self.postMessage({ progress });
  }

  #showRuns() {
    this.#show({ stage: "running", line: this.#engine.progress() });
  }

  /**
   * Nothing, if it is cancelled. Cases that trap at once must take turns, as a sandbox does one thing.
   * @param {Launch} launch
   */
  #useTool(launch) {
    const run = this.#lastToolUse.then(() => this.#useToolNow(launch));
    this.#lastToolUse = run.catch(() => undefined);
    return run;
  }

  /** @param {Launch} launch */
  async #useToolNow(launch) {
    const { language } = this.#place;
    const sandboxes = this.#sandboxesOf(this.#place, "tools");
    if (!sandboxes.some((sandbox) => sandbox.isStarted)) {
      this.#show({ stage: "starting", language });
    }
    await Promise.race([this.#cancellation, ...sandboxes.map((each) => each.start(language))]);
    const sandbox = sandboxes.find(({ isStarted }) => isStarted);
    if (this.#isCancelled || !sandbox) {
      return undefined;
    }
    if (this.#lastRun) {
      this.#showRuns();
    } else {
      this.#show({ stage: "building" });
    }
    const run = await sandbox.run(launch, this.#files, () => this.#isCancelled);
    return run.ending === Ending.REQUEST ? undefined : run;
  }

  /**
   * @param {Launch} launch
   * @param {boolean} isWorthKeeping
   */
  async #runTool(launch, isWorthKeeping) {
    const sources = Object.entries(this.#files).filter(([, file]) => typeof file === "string");
    const key = isWorthKeeping ? JSON.stringify([launch.arguments, sources]) : "";
    const run = this.#built.get(key) ?? (await this.#useTool(launch));
    if (isWorthKeeping && run?.ending === Ending.EXIT) {
      this.#built = new Map([...this.#built].slice(-MOST_TOOL_RUNS_KEPT)).set(key, run);
    }
    if (run) {
      this.#files = { ...this.#files, ...run.made };
      this.#engine.feed(0, run);
    }
  }

  /**
   * Each sandbox takes case after case. One that is still starting holds up none.
   * @param {Runs} runs
   */
  async #runCases(runs) {
    let next = 0;
    let allTaken = () => {};
    const over = Promise.race([
      this.#cancellation,
      new Promise((resolve) => (allTaken = () => resolve(undefined))),
    ]);
    const isWanted = () =>
      !this.#isCancelled && performance.now() < runs.deadline && this.#engine.wants(next);
    /** @type {(sandbox: Sandbox, end: number) => Promise<void>} */
    const work = async (sandbox, end) => {
      while (next < end && isWanted()) {
        if (sandbox.used && next < runs.freshCount && sandbox.keepsState) {
          sandbox.stop();
        }
        if (sandbox.isStarted) {
          await this.#runCase(sandbox, runs, next++);
        } else {
          await Promise.race([sandbox.start(this.#place.language), over]);
        }
      }
    };
    const sandboxes = this.#sandboxesOf(this.#place, "programs");
    // Nothing but the browser limits JavaScript's memory, so one hog at a time is enough.
    if (sandboxes[0].keepsState && !this.#hasRunSolution) {
      await work(sandboxes[0], 1);
    }
    await Promise.all(sandboxes.map((sandbox) => work(sandbox, Infinity).then(allTaken)));
  }

  /**
   * @param {Sandbox} sandbox
   * @param {Runs} runs
   * @param {number} index
   */
  async #runCase(sandbox, runs, index) {
    const warm = sandbox.used && sandbox.keepsState;
    const milliseconds = runs.limits.milliseconds + (warm ? 0 : runs.grace);
    const limits = { ...runs.limits, milliseconds };
    const run = await sandbox.run(
      {
        arguments: runs.arguments,
        limits,
        input: this.#engine.inputOf(index),
        order: this.#engine.orderOf(index),
      },
      this.#files,
      (elapsed) =>
        this.#isCancelled || (elapsed > UNWANTED_MILLISECONDS && !this.#engine.wants(index)),
    );
    if (run.ending === Ending.MEMORY && run.spent) {
      await this.#stopDeadSandboxes();
    }
    if (run.trap && runs.sanitized) {
      const program = runs.arguments[0].replace("../", "");
      const lines = await this.#useTool({
        arguments: ["explain", program, ...run.trap],
        limits: { ...limits, milliseconds: EXPLAINING_MILLISECONDS },
      });
      run.pieces.push(...(lines?.pieces ?? []).filter(({ channel }) => channel === Channel.ERRORS));
    }
    this.#lastRun = run;
    this.#hasRunSolution ||= this.#place.role === 0;
    if (run.ending !== Ending.REQUEST && this.#engine.feed(index, run, { warm }) && runs.review) {
      await this.#review(
        runs.review,
        index,
        this.#sandboxesOf(this.#place, "programs").indexOf(sandbox),
      );
    }
    if (performance.now() > this.#progressShown + PROGRESS_MILLISECONDS) {
      this.#showRuns();
    }
  }

  /**
   * Has the problem's checker judge the output of a run.
   * @param {Place & Launch} review
   * @param {number} index
   * @param {number} number Of the sandbox that ran it. No other run uses one of that number now.
   */
  async #review(review, index, number) {
    const sandbox = this.#sandboxesOf(review, "programs")[number];
    await Promise.race([sandbox.start(review.language), this.#cancellation]);
    if (this.#isCancelled) {
      return;
    }
    const launch = { ...review, ...this.#engine.reviewOf(index) };
    const files = this.#folders.get(review.folder) ?? {};
    const run = await sandbox.run(launch, files, () => this.#isCancelled);
    if (run.ending !== Ending.REQUEST) {
      this.#engine.feed(index, run, { isReview: true });
    }
  }
}
