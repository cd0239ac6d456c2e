// As much of Node.js as the harness and a solution need: its modules, its globals and its event
// loop. The engine is the browser's own. A run that fails after asking for anything more is put
// down to the browser.

import { Channel, Ending, FOLDER } from "../checker/protocol.js";
import { makeLibrary } from "./node_library.js";
import { checkSyntax, compile } from "./node_scripts.js";
import { ENDED } from "./process.js";

/** @import { Process, Run } from "./process.js" */

/** The language's own, which a worker's global object has beside the browser's. */
const STANDARD_GLOBAL = new RegExp(
  "^(globalThis|undefined|NaN|Infinity|eval|is(NaN|Finite)|parse(Int|Float)|(de|en)codeURI.*|" +
    "(un)?escape|Object|Function|Boolean|Symbol|Number|BigInt|Math|Date|String|RegExp|JSON|Intl|" +
    "(Aggregate|Eval|Internal|Range|Reference|Syntax|Type|URI)?Error|.*Array(Buffer)?|DataView|" +
    "(Weak)?(Map|Set)|WeakRef|Promise|Proxy|Reflect|Iterator|Atomics|Text(De|En)coder|URL|" +
    "structuredClone|queueMicrotask|performance)$",
);
/** Node.js has these too, and this does not. */
const OTHER_MODULES =
  /^(assert|buffer|child_process|cluster|crypto|dgram|dns|https?|net|perf_hooks|querystring|stream|string_decoder|timers|tls|tty|v8|vm|worker_threads|zlib|\w+\/\w+)$/;

const { setTimeout: realTimeout } = globalThis;
const turns = new MessageChannel();

/** Resolves after every promise that can be has been settled. */
function nextTurn() {
  return new Promise((resolve) => {
    turns.port1.onmessage = resolve;
    turns.port2.postMessage(0);
  });
}

/** A solution may give such a name as `location` or `name` to a variable that it never declares. */
function removeBrowserGlobals() {
  for (let owner = self; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    Object.getOwnPropertyNames(owner)
      .filter((name) => !STANDARD_GLOBAL.test(name) && name !== "constructor")
      .forEach((name) => Reflect.deleteProperty(owner, name));
  }
}

/** Firefox writes a stack without the message, as `name@place`. The harness reads V8's form. */
function writeStacksAsV8Does() {
  const read = Object.getOwnPropertyDescriptor(Error.prototype, "stack")?.get;
  if (read) {
    Object.defineProperty(Error.prototype, "stack", {
      get() {
        const frames = String(read.call(this)).split("\n", 10).filter(Boolean);
        return [this, ...frames.map((frame) => frame.replace(/(.*?)@(.*)/, "    at $1 ($2)"))].join(
          "\n",
        );
      },
    });
  }
}

/** One Node.js process. */
export class Node {
  /** @type {Map<string, string>} What the program has written, by path. */
  written = new Map();
  /** Time passes only when nothing is left to do but wait. */
  #now = 0;
  /** @type {{due: number, action: () => void}[]} */
  #queue = [];
  #isExiting = false;

  /** @param {Process} process */
  constructor(process) {
    this.process = process;
    this.library = makeLibrary(this);
  }

  /**
   * Returns a function that calls it off.
   * @param {() => void} action
   * @param {number} [delay]
   */
  later(action, delay = 0) {
    const task = { due: this.#now + delay, action };
    const after = this.#queue.findIndex(({ due }) => due > task.due);
    this.#queue.splice(after < 0 ? this.#queue.length : after, 0, task);
    return () => (this.#queue = this.#queue.filter((other) => other !== task));
  }

  /**
   * @param {number} [status]
   * @returns {never}
   */
  exit(status) {
    const { process } = this.library.modules;
    // Older versions of Node.js take such a status for 0, and newer ones crash.
    if (!Number.isInteger(Number(status ?? 0))) {
      this.process.note("browser-lacks");
      throw new TypeError("The status of process.exit must be an integer");
    }
    process.exitCode = status ?? process.exitCode;
    if (!this.#isExiting) {
      this.#isExiting = true;
      process.emit("exit", process.exitCode ?? 0);
    }
    const code = Number(process.exitCode ?? 0) & 0xff;
    const left = [...this.written].filter(([path]) => path.startsWith(`${process.cwd()}/`));
    this.process.end(
      { ending: Ending.EXIT, code },
      left.map(([, text]) => text),
    );
    throw ENDED;
  }

  /** @param {() => void} action What it throws is an uncaught exception. */
  guard(action) {
    try {
      if (!this.process.hasEnded) {
        action();
      }
    } catch (error) {
      if (error !== ENDED) {
        this.guard(() => {
          if (!this.library.modules.process.emit("uncaughtException", error)) {
            this.process.write(Channel.ERRORS, `${error}\n`);
            this.exit(1);
          }
        });
      }
    }
  }

  /** @param {string} name */
  #require(name) {
    const found = this.library.modules[name.replace(/^node:/, "")];
    if (!found && OTHER_MODULES.test(name.replace(/^node:/, ""))) {
      this.process.note("browser-lacks");
    }
    if (!found) {
      throw new Error(`Cannot find module '${name}'`);
    }
    return found;
  }

  /**
   * Runs a file of the build as the main module.
   * @param {string} path
   */
  load(path) {
    const body = compile(path, String(this.process.files[path.slice(FOLDER.length + 1)]));
    const module = { exports: {}, id: ".", filename: path };
    const require = Object.assign((/** @type {string} */ name) => this.#require(name), {
      main: module,
    });
    /** @param {string} name */
    const load = async (name) => {
      const found = name.startsWith("file:") ? await this.load(name.slice(7)) : require(name);
      return { ...found, default: found };
    };
    return body(module.exports, require, module, path, FOLDER, load).call(module.exports);
  }

  /** @param {boolean} isFirst In its worker, and so sure to be waited for. */
  async run(isFirst) {
    const { process } = this;
    Object.assign(globalThis, this.library.globals);
    this.later(() => this.load(this.library.modules.process.argv[1]));
    for (let task; !process.hasEnded && (task = this.#queue.shift());) {
      this.#now = task.due;
      if (this.#now > process.limits.milliseconds) {
        process.end({ ending: Ending.ASLEEP });
      }
      this.guard(task.action);
      await nextTurn();
    }
    // A promise that nothing handles is told of a little later, and every run cannot wait for that.
    if (!process.hasEnded && (isFirst || !process.hasOutput)) {
      await new Promise((resolve) => realTimeout(resolve, 20));
    }
    this.guard(() => this.exit());
  }
}

/** @returns {Run} */
export function startNode() {
  /** @type {Node | undefined} */
  let current;
  /** @type {(event: ErrorEvent) => void} */
  let onSyntaxError = () => {};
  /** @param {unknown} error */
  const raise = (error) =>
    current?.guard(() => {
      throw error;
    });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    raise(event.reason);
  });
  addEventListener("error", (event) => {
    event.preventDefault();
    (current ? () => raise(event.error) : onSyntaxError)(event);
  });
  /** Only an error that nothing catches says which line it is on. @param {() => void} action */
  const uncaught = (action) =>
    new Promise((resolve) => {
      onSyntaxError = resolve;
      realTimeout(() => resolve(action()));
    });
  writeStacksAsV8Does();
  removeBrowserGlobals();
  const standard = new Set(Reflect.ownKeys(globalThis));
  return async (process) => {
    Reflect.ownKeys(globalThis)
      .filter((name) => !standard.has(name))
      .forEach((name) => Reflect.deleteProperty(globalThis, name));
    const isFirst = !current;
    current = process.input === undefined ? undefined : new Node(process);
    await (current ? current.run(isFirst) : checkSyntax(process, uncaught));
  };
}
