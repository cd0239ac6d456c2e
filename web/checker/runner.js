// Does the checker's jobs in sandboxed workers, as src/runner does with processes.

import { Lane } from "./lane.js";
import { Channel, Ending } from "./protocol.js";

/** @import { Engine, Runs } from "../playground/engine.js" */
/** @import { Progress } from "./client.js" */
/** @import { Files, Launch, Request, Result, Run, Runtime } from "./protocol.js" */

/** @type {Record<string, {tools: Runtime, programs: Runtime}>} */
const RUNTIMES = {
  ".c": { tools: "clang", programs: "wasi" },
  ".cpp": { tools: "clang", programs: "wasi" },
  ".py": { tools: "python", programs: "python" },
  ".js": { tools: "node", programs: "node" },
};

const LANE_COUNT = Math.min(navigator.hardwareConcurrency || 2, 4);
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
  /** @type {Map<Runtime, Lane[]>} */
  #lanes = new Map();
  #runtimes = RUNTIMES[".js"];
  /** The files in each plain build's folder, by its id, and in the one that the job is about. */
  #folders = /** @type {Map<number, Files>} */ (new Map());
  /** @type {Files} */
  #files = {};
  /** The last tools' runs, by their arguments and files, so that a program is built only once. */
  #lastToolUse = /** @type {Promise<Run | undefined>} */ (Promise.resolve(undefined));
  #built = /** @type {Map<string, Run>} */ (new Map());
  /** @type {Run | undefined} */
  #lastRun;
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
    this.#runtimes = RUNTIMES[request.language];
    this.#folders.clear();
    this.#lastRun = undefined;
    await this.#stopDeadLanes();
    this.#engine.beginCheck(request);
    let isVerdictShown = false;
    for (let job; !this.#isCancelled && (job = this.#engine.nextJob(performance.now() / 1000));) {
      if (job.isFinding && !isVerdictShown) {
        isVerdictShown = true;
        const report = this.#engine.report();
        if (report?.en.verdict === "?") {
          break;
        }
        this.#show({ stage: "finding", early: report });
      }
      this.#files = this.#folders.get(job.folder) ?? {};
      if (job.runs) {
        this.#showRuns();
        await this.#runCases(job.runs);
        continue;
      }
      this.#files = { ...this.#files, ...job.files };
      if (job.tool) {
        await this.#runTool(job.tool, !job.isFinding);
      }
      this.#folders.set(job.folder, this.#files);
    }
    const run = request.input && this.#lastRun;
    const [output, errors, events] = [0, 1, 2].map((channel) => (run ? textOf(run, channel) : ""));
    return { report: this.#engine.report(), printed: run ? { output, errors, events } : undefined };
  }

  #stopDeadLanes() {
    return Promise.all([...this.#lanes.values()].flat().map((lane) => lane.stopIfDead()));
  }

  /** @param {Runtime} runtime */
  #lanesOf(runtime) {
    const lanes = this.#lanes.get(runtime) ?? [];
    while (lanes.length < (runtime === "clang" ? 1 : LANE_COUNT)) {
      lanes.push(new Lane(runtime));
    }
    this.#lanes.set(runtime, lanes);
    return lanes;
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
   * Nothing, if it is cancelled. Cases that trap at once must take turns, as a lane does one thing.
   * @param {Launch} launch
   */
  #useTool(launch) {
    const run = this.#lastToolUse.then(() => this.#useToolNow(launch));
    this.#lastToolUse = run.catch(() => undefined);
    return run;
  }

  /** @param {Launch} launch */
  async #useToolNow(launch) {
    const lanes = this.#lanesOf(this.#runtimes.tools);
    if (!lanes.some((lane) => lane.isStarted)) {
      this.#show({ stage: "starting" });
    }
    await Promise.race([this.#cancellation, ...lanes.map((lane) => lane.start())]);
    const lane = lanes.find(({ isStarted }) => isStarted);
    if (this.#isCancelled || !lane) {
      return undefined;
    }
    if (this.#lastRun) {
      this.#showRuns();
    } else {
      this.#show({ stage: "building" });
    }
    const run = await lane.run(launch, this.#files, () => this.#isCancelled);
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
      this.#engine.feed(0, run, false);
    }
  }

  /**
   * Each lane takes case after case. One that is still starting holds up none.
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
      !this.#isCancelled && performance.now() < runs.deadline && this.#engine.inputOf(next) !== "";
    /** @type {(lane: Lane, end: number) => Promise<void>} */
    const work = async (lane, end) => {
      while (next < end && isWanted()) {
        // Only JavaScript leaves anything behind in its worker.
        if (lane.used && next < runs.freshCount && this.#runtimes.programs === "node") {
          lane.stop();
        }
        if (lane.isStarted) {
          await this.#runCase(lane, runs, next++);
        } else {
          await Promise.race([lane.start(), over]);
        }
      }
    };
    const lanes = this.#lanesOf(this.#runtimes.programs);
    // Nothing but the browser limits JavaScript's memory, so one hog at a time is enough.
    if (this.#runtimes.programs === "node" && !this.#lastRun) {
      await work(lanes[0], 1);
    }
    await Promise.all(lanes.map((lane) => work(lane, Infinity).then(allTaken)));
  }

  /**
   * @param {Lane} lane
   * @param {Runs} runs
   * @param {number} index
   */
  async #runCase(lane, runs, index) {
    const warm = lane.used && this.#runtimes.programs === "node";
    const milliseconds = runs.limits.milliseconds + (warm ? 0 : runs.grace);
    const limits = { ...runs.limits, milliseconds };
    const run = await lane.run(
      {
        arguments: runs.arguments,
        limits,
        input: this.#engine.inputOf(index),
        order: this.#engine.orderOf(index),
      },
      this.#files,
      (elapsed) =>
        this.#isCancelled || (elapsed > UNWANTED_MILLISECONDS && !this.#engine.inputOf(index)),
    );
    if (run.ending === Ending.MEMORY && run.spent) {
      await this.#stopDeadLanes();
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
    if (run.ending !== Ending.REQUEST) {
      this.#engine.feed(index, run, warm);
    }
    if (performance.now() > this.#progressShown + PROGRESS_MILLISECONDS) {
      this.#showRuns();
    }
  }
}
