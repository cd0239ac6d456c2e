// Runs a compiled C or C++ program, in a new instance each time.

import {
  Directory,
  Fd,
  File,
  Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi as abi,
} from "@bjorn3/browser_wasi_shim";
import { Channel, ENVIRONMENT, Ending } from "../checker/protocol.js";
import { ENDED } from "./process.js";

/** @import { End } from "../checker/protocol.js" */
/** @import { Process, Run } from "./process.js" */

/**
 * Address 0 is ordinary memory in WebAssembly: the far end of the stack. So the first words are
 * filled with a value that is no valid pointer or index, and a change to one is a segmentation fault.
 */
const NULL_PAGE = { words: 1024, filling: 0xa5a5a5a5 };
const SEGMENTATION_FAULT = { ending: Ending.SIGNAL, code: 11, signal: "SIGSEGV" };

/** A channel, which is no terminal, so that the C library buffers as it does at a judge. */
class Pipe extends Fd {
  /** @param {(bytes: Uint8Array) => void} write */
  constructor(write) {
    super();
    this.write = write;
  }

  fd_fdstat_get() {
    return { ret: 0, fdstat: new abi.Fdstat(abi.FILETYPE_UNKNOWN, 0) };
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    this.write(bytes);
    return { ret: 0, nwritten: bytes.length };
  }
}

class Device extends Inode {
  /** @param {Pipe} pipe */
  constructor(pipe) {
    super();
    this.pipe = pipe;
  }

  path_open() {
    return { ret: 0, fd_obj: this.pipe };
  }

  stat() {
    return new abi.Filestat(this.ino, abi.FILETYPE_UNKNOWN, 0n);
  }
}

/**
 * The shim copies a whole file at every write, which a flood cannot afford. So a file gets room to
 * spare before one.
 * @param {OpenFile} open
 * @param {number} size
 */
function makeRoom({ file, file_pos: position }, size) {
  const wanted = Math.max(Number(position) + size, file.data.length);
  if (wanted > file.data.buffer.byteLength) {
    const larger = new Uint8Array(2 * wanted);
    larger.set(file.data);
    file.data = larger;
  }
  file.data = new Uint8Array(file.data.buffer, 0, wanted);
}

/**
 * The signal that the same fault would raise at a judge.
 * @param {unknown} error
 * @returns {End}
 */
function endOfTrap(error) {
  const { message, stack = "" } = /** @type {Error} */ (error);
  const [signal, code] = /zero|integer overflow|unrepresentable/.test(message)
    ? ["SIGFPE", 8]
    : /unreachable/.test(message)
      ? ["SIGABRT", 6]
      : ["SIGSEGV", 11];
  const addresses = [...stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].map(([, at]) => at);
  return { ending: Ending.SIGNAL, code, signal, trap: [message, ...addresses] };
}

/**
 * @param {WebAssembly.Module} module
 * @param {Process} process
 */
function execute(module, process) {
  const nullPage = () => {
    const { buffer } = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    return new Uint32Array(buffer, 0, NULL_PAGE.words);
  };
  const wroteThroughNull = () => nullPage().some((word) => word !== NULL_PAGE.filling);
  // At a judge the program would not have lived to print anything more.
  const [output, errors, events] = [Channel.OUTPUT, Channel.ERRORS, Channel.EVENTS].map(
    (channel) =>
      new Pipe((bytes) =>
        wroteThroughNull() ? process.stop(SEGMENTATION_FAULT) : process.write(channel, bytes),
      ),
  );
  const input = new File(new TextEncoder().encode(process.input));
  const devices = new Directory([
    ["input", input],
    ["stdin", input],
    ["order", new File(new TextEncoder().encode(process.order))],
    ["stdout", new Device(output)],
    ["stderr", new Device(errors)],
    ["events", new Device(events)],
  ]);
  for (const [path, text] of Object.entries(process.texts)) {
    devices.contents.set(path.replace("/dev/", ""), new File(new TextEncoder().encode(text)));
  }
  const folder = new PreopenDirectory("/", new Map([["dev", devices]]));
  const system = new WASI(
    ["program", ...[...process.order.matchAll(/^argument (.*)/gm)].map(([, word]) => word)],
    Object.entries(ENVIRONMENT).map((entry) => entry.join("=")),
    [new OpenFile(input), output, errors, folder],
    { debug: false },
  );
  const { fd_write: write } = OpenFile.prototype;
  OpenFile.prototype.fd_write = function (/** @type {Uint8Array} */ bytes) {
    process.count(Channel.FILE, bytes.length);
    makeRoom(this, bytes.length);
    return write.call(this, bytes);
  };
  let heap = 0;
  /** @param {number} bytes */
  const grow = (bytes) =>
    (heap += bytes >>> 0) > process.limits.memory && process.stop({ ending: Ending.MEMORY });
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: system.wasiImport,
    malpan: { grow },
  });
  nullPage().fill(NULL_PAGE.filling);
  process.restartClock();
  try {
    const code = system.start(/** @type {any} */ (instance)) & 0xff;
    const left = [...folder.dir.contents.values()].flatMap((node) =>
      node instanceof File ? [node.data] : [],
    );
    process.end(wroteThroughNull() ? SEGMENTATION_FAULT : { ending: Ending.EXIT, code }, left);
  } catch (error) {
    if (error !== ENDED) {
      process.end(endOfTrap(error));
    }
  } finally {
    OpenFile.prototype.fd_write = write;
  }
}

/** @returns {Run} */
export function startWasi() {
  Object.assign(Error, { stackTraceLimit: 64 });
  /** @type {WeakMap<Uint8Array, WebAssembly.Module>} */
  const compiled = new WeakMap();
  return (process) => {
    const name = process.arguments[0].replace("../", "");
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (process.files[name]);
    const module = compiled.get(bytes) ?? new WebAssembly.Module(bytes);
    compiled.set(bytes, module);
    execute(module, process);
  };
}
