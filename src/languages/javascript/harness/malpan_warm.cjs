// Runs a script on case after case, each in a new context with a `process` of its own. Whatever it
// fails to imitate can only make a case fail, and malpan then runs that again in a new process.
"use strict";

const { Console } = require("console");
const { EventEmitter } = require("events");
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { Readable, Writable } = require("stream");
const vm = require("vm");

/** @typedef {{global: typeof globalThis, exit: (status: number) => never}} Realm */

const INPUT = String(process.env.MALPAN_INPUT);
// Those of Node.js that hold no state. The language's own come with a context.
const SHARED = ["Buffer", "URL", "TextDecoder", "TextEncoder", "performance", "queueMicrotask"];
const TIMERS = /** @type {const} */ ([
  ["setTimeout", "clearTimeout"],
  ["setInterval", "clearInterval"],
  ["setImmediate", "clearImmediate"],
]);
// Unwinds the stack of a case that has ended.
const EXIT = Symbol("exit");

/** One case, from its start until nothing of it is left to run. */
class Case {
  constructor() {
    /** @type {number | undefined} */
    this.status = undefined;
    this.input = fs.openSync(INPUT, "r");
    /** @type {(() => void)[]} */
    this.stoppers = [];
    this.process = this.makeProcess();
    this.exit = this.process.exit;
    // Newer versions can leave out the interceptors that make every global slow.
    this.context = vm.createContext(Reflect.get(vm, "constants")?.DONT_CONTEXTIFY);
    /** @type {any} */
    this.global = vm.runInContext("globalThis", this.context);
    this.fillGlobal();
  }

  /** @param {number} descriptor */
  makeOutput(descriptor) {
    return Object.assign(
      new Writable({
        write: (bytes, _encoding, done) => {
          for (let sent = 0; this.status === undefined && sent < bytes.length;) {
            sent += fs.writeSync(descriptor, bytes, sent);
          }
          done();
        },
      }),
      { fd: descriptor },
    );
  }

  /** @returns {any} */
  makeProcess() {
    /** @type {Readable | undefined} */
    let stdin;
    const own = Object.assign(new EventEmitter(), {
      stdout: this.makeOutput(1),
      stderr: this.makeOutput(2),
      env: { ...process.env },
      argv: [...process.argv],
      exitCode: undefined,
      exit: (/** @type {number | undefined} */ status) => {
        if (!Number.isInteger(Number(status ?? 0))) {
          throw new TypeError("Each version of Node.js has its own way with such a status");
        }
        this.end(status);
        throw EXIT;
      },
    });
    Object.defineProperty(own, "stdin", {
      get: () => (stdin ??= Object.assign(this.makeInput(), { fd: 0 })),
    });
    return new Proxy(own, {
      get: (target, name) => Reflect.get(name in target ? target : process, name),
    });
  }

  makeInput() {
    const input = this.input;
    const stream = new Readable({
      read() {
        this.push(fs.readFileSync(input));
        this.push(null);
      },
    });
    this.stoppers.push(() => stream.destroy());
    return stream;
  }

  fillGlobal() {
    const { global } = this;
    for (const name of SHARED) {
      global[name] = Reflect.get(globalThis, name);
    }
    for (const [set, clear] of TIMERS) {
      global[clear] = globalThis[clear];
      global[set] = (/** @type {unknown[]} */ ...rest) => {
        const timer = Reflect.apply(globalThis[set], undefined, rest);
        this.stoppers.push(() => Reflect.apply(globalThis[clear], undefined, [timer]));
        return timer;
      };
    }
    const { stdout, stderr } = this.process;
    Object.assign(global, {
      global,
      process: this.process,
      console: new Console({ stdout, stderr, ignoreErrors: false }),
      structuredClone,
    });
  }

  /** `fs`, with descriptor 0 standing for this case's input. */
  makeFiles() {
    const files = Object.create(fs);
    for (const name of ["readFileSync", "readFile", "readSync", "read"]) {
      files[name] = (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) =>
        Reflect.get(fs, name)(file === 0 ? this.input : file, ...rest);
    }
    return files;
  }

  /**
   * @param {vm.Script} script
   * @param {string} file
   */
  start(script, file) {
    const load = createRequire(file);
    /** @type {Record<string, unknown>} */
    const own = { fs: this.makeFiles(), process: this.process };
    const module = { exports: {}, id: ".", filename: file };
    const require = Object.assign(
      (/** @type {string} */ name) => own[name.replace(/^node:/, "")] ?? load(name),
      { main: module },
    );
    const body = script.runInContext(this.context);
    body.call(module.exports, module.exports, require, module, file, path.dirname(file));
  }

  /** @param {number} [status] */
  end(status) {
    if (this.status === undefined && !this.ending) {
      this.ending = true;
      this.process.exitCode = status ?? this.process.exitCode;
      this.process.emit("exit", this.process.exitCode ?? 0);
    }
    this.status ??= Number(this.process.exitCode ?? 0) & 0xff;
    this.stoppers.splice(0).forEach((stop) => stop());
  }
}

/** @type {{text: string, script: vm.Script} | undefined} */
let compiled;

/** @param {string} file */
function compile(file) {
  const text = fs.readFileSync(file, "utf8").replace(/^#!/, "//");
  if (compiled?.text !== text) {
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${text}\n})`;
    compiled = { text, script: new vm.Script(wrapped, { filename: file }) };
  }
  return compiled.script;
}

/**
 * @param {(realm: Realm) => string} prepare Returns the file to run.
 * @param {(realm: Realm, error: unknown) => never} fail
 */
function serve(prepare, fail) {
  const start = fs.openSync(String(process.env.MALPAN_START), "r");
  const finish = fs.openSync(String(process.env.MALPAN_FINISH), "w");
  /** @type {Case | undefined} */
  let current;

  /** @param {(running: Case) => void} work */
  const guarded = (work) => {
    try {
      work(/** @type {Case} */ (current));
    } catch (error) {
      if (error !== EXIT && current?.status === undefined) {
        guarded((running) => fail(running, error));
      }
    }
  };

  process.on("uncaughtException", (error) =>
    guarded(() => {
      throw error;
    }),
  );
  // The event loop has run dry, which is when a process of its own would end.
  process.on("beforeExit", () => {
    if (current) {
      guarded((running) => running.end());
      fs.closeSync(current.input);
      fs.writeSync(finish, `${current.status} 0\n`);
    }
    if (fs.readSync(start, Buffer.alloc(1)) > 0) {
      current = new Case();
      const file = prepare(current);
      setImmediate(guarded, (running) => running.start(compile(file), file));
    }
  });
}

module.exports = { serve };
