// The modules and globals of Node.js that solutions use, over one process of node.js.

import { Channel, EMPTY_FOLDER, ENVIRONMENT } from "../checker/protocol.js";
import { Buffer, EventEmitter, format, inspect } from "./node_values.js";

/** @import { Node } from "./node.js" */

/** @type {Record<string, number | undefined>} */
const CHANNELS = {
  1: Channel.OUTPUT,
  2: Channel.ERRORS,
  "/dev/stdout": Channel.OUTPUT,
  "/dev/stderr": Channel.ERRORS,
  [ENVIRONMENT.MALPAN_EVENTS]: Channel.EVENTS,
};
const INPUT_NAMES = ["0", "/dev/stdin", "/dev/fd/0", ENVIRONMENT.MALPAN_INPUT];

/** @param {...string} parts */
function join(...parts) {
  const whole = parts.join("/");
  /** @type {string[]} */
  const names = [];
  for (const name of whole.split("/").filter((part) => part && part !== ".")) {
    names.splice(names.length - Number(name === ".."), 1, ...(name === ".." ? [] : [name]));
  }
  return (whole.startsWith("/") ? "/" : "") + names.join("/");
}

/** @param {...string} parts */
function resolve(...parts) {
  return parts.reduce((path, part) => join(part.startsWith("/") ? "" : path, part), EMPTY_FOLDER);
}

/**
 * Events of one kind, for `for await`.
 * @param {EventEmitter} emitter
 * @param {string} event
 * @param {string} last The event after which there are no more.
 */
function iterate(emitter, event, last) {
  /** @type {unknown[]} */
  const values = [];
  emitter.on(event, (/** @type {unknown} */ value) => values.push(value));
  const over = new Promise((done) => emitter.on(last, done));
  return (async function* () {
    await over;
    yield* values;
  })();
}

/**
 * A stream that gives all its text at once.
 * @param {Node} node
 * @param {() => string} read
 */
function makeReadable(node, read) {
  let [encoding, unread] = ["", true];
  const take = () => (unread ? ((unread = false), encoding ? read() : Buffer.from(read())) : null);
  const stream = Object.assign(new EventEmitter(), {
    fd: 0,
    read: take,
    setEncoding: (/** @type {string} */ name) => ((encoding = name), stream),
    resume: () => stream,
    pause: () => stream,
    destroy: () => stream,
    [Symbol.asyncIterator]: () => iterate(stream, "data", "end"),
  });
  const flow = () => {
    stream.emit("readable");
    const data = take();
    if (data?.length) {
      stream.emit("data", data);
    }
    node.later(() => ["end", "close"].forEach((event) => stream.emit(event)));
  };
  stream.once("newListener", () => node.later(flow));
  return stream;
}

/**
 * @param {any} options Or the input itself.
 * @param {any} [positionalOutput]
 */
function createInterface(options, positionalOutput) {
  const { input = options, output = positionalOutput } = options;
  /** @type {((line: string) => void) | undefined} */
  let asker;
  let isClosed = false;
  const reader = Object.assign(new EventEmitter(), {
    close: () => isClosed || ((isClosed = true), reader.emit("close")),
    question: (/** @type {string} */ prompt, /** @type {(line: string) => void} */ answer) => {
      output?.write(prompt);
      asker = answer;
    },
    pause: () => reader,
    resume: () => reader,
    [Symbol.asyncIterator]: () => iterate(reader, "line", "close"),
  });
  input.on("data", (/** @type {unknown} */ data) => {
    for (const line of String(data)
      .replace(/\r?\n$/, "")
      .split(/\r?\n/)) {
      const answer = asker ?? (() => reader.emit("line", line));
      asker = undefined;
      answer(line);
    }
  });
  input.on("end", reader.close);
  return reader;
}

/** @param {Node} node */
function makeFiles(node) {
  const { process, written } = node;
  let unread = Buffer.from(process.input ?? "");
  /** @param {unknown} file */
  const find = (file) => {
    const path = resolve(String(file));
    const given = path === ENVIRONMENT.MALPAN_ORDER ? process.order : process.texts[path];
    const text = given ?? written.get(path) ?? process.files[path.replace(/^\/\w+\//, "")];
    return INPUT_NAMES.includes(String(file)) ? process.input : text;
  };
  /** @param {unknown} file */
  const read = (file) => {
    const text = find(file);
    if (text === undefined) {
      throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    }
    return String(text);
  };
  /** @type {(file: unknown, data: unknown, before: string) => number} */
  const write = (file, data, before) => {
    const [channel, text] = [CHANNELS[String(file)], String(data)];
    if (channel === undefined) {
      process.count(Channel.FILE, text.length);
      written.set(resolve(String(file)), before + text);
    } else {
      process.write(channel, text);
    }
    return text.length;
  };
  /** @type {(file: unknown, options?: any) => string | Buffer} */
  const readFileSync = (file, options) =>
    typeof (options?.encoding ?? options) === "string" ? read(file) : Buffer.from(read(file));
  /** @type {(file: unknown, data: unknown) => number} */
  const append = (file, data) => write(file, data, written.get(resolve(String(file))) ?? "");
  return {
    readFileSync,
    readFile: (/** @type {unknown} */ file, /** @type {any[]} */ ...rest) =>
      node.later(() => rest[rest.length - 1](null, readFileSync(file, rest[0]))),
    readSync: (
      /** @type {unknown} */ _file,
      /** @type {Buffer} */ into,
      at = 0,
      most = Infinity,
    ) => {
      const bytes = unread.subarray(0, Math.min(most, into.length - at));
      into.set(bytes, at);
      unread = unread.slice(bytes.length);
      return bytes.length;
    },
    createReadStream: (/** @type {unknown} */ file) => makeReadable(node, () => read(file)),
    existsSync: (/** @type {unknown} */ file) => find(file) !== undefined,
    writeFileSync: (/** @type {unknown} */ file, /** @type {unknown} */ data) =>
      write(file, data, ""),
    appendFileSync: append,
    writeSync: append,
  };
}

/** @param {Node} node */
function makeProcess(node) {
  /** @param {number} channel */
  const makeWritable = (channel) =>
    Object.assign(new EventEmitter(), {
      fd: channel + 1,
      write: (/** @type {unknown} */ data, /** @type {unknown[]} */ ...rest) => {
        if (typeof data !== "string" && !(data instanceof Uint8Array)) {
          throw new TypeError('The "chunk" argument must be of type string');
        }
        node.process.write(channel, data);
        rest.forEach((done) => typeof done === "function" && node.later(() => done()));
        return true;
      },
    });
  const [program, ...words] = node.process.arguments.filter((word) => !word.startsWith("-"));
  return Object.assign(new EventEmitter(), {
    argv: [program, resolve(words[0]), ...words.slice(1)],
    env: { ...ENVIRONMENT },
    platform: "linux",
    exitCode: undefined,
    stdin: makeReadable(node, () => node.process.input ?? ""),
    stdout: makeWritable(Channel.OUTPUT),
    stderr: makeWritable(Channel.ERRORS),
    cwd: () => EMPTY_FOLDER,
    exit: (/** @type {number | undefined} */ status) => node.exit(status),
    nextTick: (/** @type {Function} */ action, /** @type {unknown[]} */ ...values) =>
      queueMicrotask(() => action(...values)),
  });
}

/** @param {Node} node */
function makeConsole({ process }) {
  /** @param {number} channel */
  const printer =
    (channel) =>
    (/** @type {unknown[]} */ ...values) =>
      process.write(channel, `${format(...values)}\n`);
  const [log, error] = [printer(Channel.OUTPUT), printer(Channel.ERRORS)];
  const timeEnd = (label = "default") => log(`${label}: ${Math.round(process.milliseconds)}ms`);
  const assert = (/** @type {unknown} */ truth) => truth || error("Assertion failed");
  const rest = { timeEnd, assert, time: () => {}, clear: () => {} };
  return {
    log,
    info: log,
    debug: log,
    dir: log,
    table: log,
    error,
    warn: error,
    trace: error,
    ...rest,
  };
}

/** @param {Node} node */
function makeTimers(node) {
  /** @type {(action: Function, delay?: number, ...values: unknown[]) => unknown} */
  const setTimeout = (action, delay, ...values) => ({
    clear: node.later(() => action(...values), delay || 0),
  });
  /** @type {typeof setTimeout} */
  const setInterval = (action, delay, ...values) => {
    const again = () => node.later(() => ((timer.clear = again()), action(...values)), delay || 1);
    /** @type {{clear: () => void}} */
    const timer = { clear: again() };
    return timer;
  };
  const clear = (/** @type {any} */ timer) => timer?.clear();
  return {
    setTimeout,
    setInterval,
    setImmediate: (/** @type {Function} */ action, /** @type {unknown[]} */ ...values) =>
      setTimeout(action, 0, ...values),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}

/**
 * @param {Node} node
 * @returns {{modules: Record<string, any>, globals: Record<string, unknown>}}
 */
export function makeLibrary(node) {
  /** Notes a use of what the object lacks, which the real one may have. @param {object} object */
  const watched = (object) =>
    new Proxy(object, {
      get(target, name) {
        if (typeof name === "string" && !(name in target) && name !== "then") {
          node.process.note("browser-lacks");
        }
        return Reflect.get(target, name);
      },
    });
  const parts = {
    fs: makeFiles(node),
    process: makeProcess(node),
    console: makeConsole(node),
    readline: { createInterface },
    path: {
      join,
      resolve,
      sep: "/",
      dirname: (/** @type {string} */ path) => join(path, ".."),
      extname: (/** @type {string} */ path) => /(?<=[^/])\.[^./]*$/.exec(path)?.[0] ?? "",
    },
    os: { EOL: "\n", platform: () => "linux" },
    util: { format, inspect },
    url: { pathToFileURL: (/** @type {string} */ path) => new URL(`file://${path}`) },
    module: {
      runMain: (/** @type {string} */ path) => node.load(path),
      syncBuiltinESMExports: () => {},
    },
  };
  const modules = Object.fromEntries(
    Object.entries(parts).map(([name, part]) => [name, watched(part)]),
  );
  const { process, console } = modules;
  return {
    modules: { ...modules, events: Object.assign(EventEmitter, { EventEmitter }) },
    globals: { process, console, Buffer: watched(Buffer), global: globalThis, ...makeTimers(node) },
  };
}
