// clang for WebAssembly, in the place of gcc and g++.

import { Channel, Ending } from "../checker/protocol.js";
import { loadLibrary } from "./library.js";
import { STACK_OVERFLOW } from "./process.js";
import support from "./wasi_support.c";

/** @import { End, Files } from "../checker/protocol.js" */
/** @import { Process, Run } from "./process.js" */

/** @typedef {{[name: string]: Tree | string | Uint8Array<ArrayBuffer>}} Tree */

const COMPILING = [
  // There are no exceptions. With this, code that has them builds, and a throw ends the program.
  "-fignore-exceptions",
  // Otherwise clang removes a loop that never ends, and a use of a pointer that it knows is null.
  "-fno-finite-loops",
  "-fno-delete-null-pointer-checks",
  // Twice as quick, and nearer to gcc's library in the names that a header brings along.
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_SIGNAL",
  "-D_WASI_EMULATED_MMAN",
  // gcc only warns of these.
  "-Wno-c++11-narrowing",
  "-Wno-register",
  "-Wno-reserved-user-defined-literal",
  "-Wno-unused-command-line-argument",
];
const LINKING = [
  "-x",
  "none",
  "wasi_support.o",
  "-lc-printscan-long-double",
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
  "-lwasi-emulated-mman",
  // With the stack first, an overflow traps and does not overwrite data.
  `-Wl,--wrap=sbrk,--stack-first,-z,stack-size=${64 << 20}`,
];
/** There is no AddressSanitizer. A failed check traps, and the debugging data has its reason. */
const SANITIZING = [
  "-fsanitize=undefined",
  "-fsanitize-trap=all",
  // Its check for an offset from a null pointer needs this.
  "-fdelete-null-pointer-checks",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];
const AT_ONCE = { synchronously: true, decodeASCII: false };
/** A function's name, and its place. The reason for a trap of libc++ is a name with a line break. */
const FRAME = /(.+)\n+(?:.*\/)?(.+:\d+:\d+)\n/g;
const TRAP_REASON = /^__clang_trap_msg\$[^$]*\$(?:.* failed: )?(.*)/;
/** clang has one reason for both, which names only the rarer. @type {[RegExp, string]} */
const BAD_DIVISION = [
  /.*divide or remainder overflowed/,
  "division by zero, or of the least integer by -1",
];

/** @param {Files} files */
function treeOf(files) {
  /** @type {Tree} */
  const root = {};
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/");
    const folder = names
      .slice(0, -1)
      .reduce((parent, name) => /** @type {Tree} */ (parent[name] ??= {}), root);
    folder[names[names.length - 1]] = data;
  }
  return root;
}

/** @param {string[]} words gcc's. */
function translate([compiler, ...words]) {
  return [
    compiler === "gcc" ? "clang" : "clang++",
    ...COMPILING,
    // Every mutant that has an error must be named, and briefly.
    ...(words.includes("mutants.c") ? ["-ferror-limit=0", "-fno-caret-diagnostics"] : []),
    ...words.flatMap((word) => (word.startsWith("-fsanitize=") ? SANITIZING : word)),
    ...(words.includes("-o") ? LINKING : []),
  ];
}

/**
 * Addresses in a stack count from the start of the module, and in debugging data from its code.
 * @param {Uint8Array} module
 */
function startOfCode(module) {
  const CODE_SECTION = 10;
  for (let at = 8; ;) {
    const section = module[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size += (module[at] & 0x7f) << shift;
      more = module[at++] > 0x7f;
    }
    if (section === CODE_SECTION || at >= module.length) {
      return at;
    }
    at += size;
  }
}

/**
 * Tells of a trap as a sanitizer would, for src/languages/c/sanitizer.c to read.
 * @param {any} llvm
 * @param {Process} process
 */
function explain(llvm, process) {
  const [, program, message, ...addresses] = process.arguments;
  const module = /** @type {Uint8Array} */ (process.files[program]);
  const start = startOfCode(module);
  const decoder = new TextDecoder();
  let text = "";
  llvm.runLLVM(
    [
      "symbolizer",
      "--functions=short",
      `--obj=${program}`,
      ...addresses.map((at) => String(Number(at) - start)),
    ],
    { [program]: module },
    {
      synchronously: true,
      stdout: (/** @type {Uint8Array | null} */ bytes) =>
        (text += bytes ? decoder.decode(bytes) : ""),
    },
  );
  const frames = [...text.matchAll(FRAME)];
  const reason = STACK_OVERFLOW.test(message)
    ? "stack-overflow"
    : (frames.map(([, name]) => TRAP_REASON.exec(name)?.[1]).find(Boolean) ?? message);
  const lines = frames
    .filter(([, name]) => !TRAP_REASON.test(name))
    .map(([, name, place], index) => `    #${index} in ${name} ${place}\n`);
  process.write(
    Channel.ERRORS,
    `\nruntime error: ${reason.replace(...BAD_DIVISION)}\n${lines.join("")}`,
  );
  process.end({ ending: Ending.EXIT, code: 0 });
}

/**
 * @param {any} llvm
 * @param {Process} process
 * @param {Tree} own What is linked into every program.
 * @param {string[]} renamed Globals of the learner's that have the name of a function of libc. A
 *   judge links libc apart, where that does no harm.
 */
function build(llvm, process, own, renamed) {
  if (process.arguments.includes("c++-header")) {
    // A precompiled header is too large to pass between workers, and the build does without.
    process.end({ ending: Ending.EXIT, code: 1 });
    return;
  }
  const words = [...translate(process.arguments), ...renamed.map((name) => `-D${name}=${name}_`)];
  const output = words[words.indexOf("-o") + 1];
  const decoder = new TextDecoder();
  let errors = "";
  /** @param {Uint8Array | null} bytes */
  const stderr = (bytes) => (errors += bytes ? decoder.decode(bytes, { stream: true }) : "");
  /** @type {End} */
  let end;
  try {
    const tree = llvm.runClang(words, { ...treeOf(process.files), ...own }, { ...AT_ONCE, stderr });
    end = {
      ending: Ending.EXIT,
      code: 0,
      made: words.includes("-o") ? { [output]: tree[output] } : {},
    };
  } catch (error) {
    // Short of an exit, it has run out of memory or of stack.
    end = { ending: error instanceof llvm.Exit ? Ending.EXIT : Ending.MEMORY, code: 1 };
  }
  const clashes = [...errors.matchAll(/symbol type mismatch: (\w+)/g)].map(([, name]) => name);
  if (clashes.length && !renamed.length) {
    build(llvm, process, own, clashes);
    return;
  }
  process.write(Channel.ERRORS, errors);
  process.end(end);
}

/**
 * @param {Record<string, Blob>} files
 * @returns {Promise<Run>}
 */
export async function startClang(files) {
  const llvm = await loadLibrary(files);
  await llvm.runLLVM(null, {}, { fetchProgress: () => {} });
  const own = llvm.runClang(
    ["clang", "-O2", "-c", "wasi_support.c"],
    { "wasi_support.c": support },
    AT_ONCE,
  );
  return (process) =>
    process.arguments[0] === "explain" ? explain(llvm, process) : build(llvm, process, own, []);
}
