// Makes the folder that the playground loads Python and clang from: see web/checker/runtimes.js.
// Usage: node runtimes.mjs ESBUILD FOLDER

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { read, root, runtimeLicences } from "./licences.mjs";

/** Small enough for any static host, and to show progress by. */
const PART_BYTES = 1 << 20;

const [esbuild, folder] = process.argv.slice(2);

/** @param {string} entry A module that exports what the runtime's worker needs. */
function bundle(entry) {
  const options = ["--bundle", "--global-name=library", "--external:node:*", "--external:ws"];
  // It is no module there, and asks for its files by their last names alone.
  const address = '--define:import.meta.url="file:///"';
  return execFileSync(esbuild, [...options, address, "--log-level=error"], {
    input: entry,
    cwd: root,
    maxBuffer: Infinity,
  });
}

/**
 * @param {string} runtime
 * @param {string} entry
 * @param {string} source A package's folder.
 * @param {RegExp} wanted Its files that are needed.
 */
function write(runtime, entry, source, wanted) {
  const names = readdirSync(join(root, "node_modules", source)).filter((name) => wanted.test(name));
  /** @type {Map<string, Buffer>} */
  const files = new Map(
    names.map((name) => [name, readFileSync(join(root, "node_modules", source, name))]),
  );
  /** @type {(name: string, value: unknown) => void} */
  const writePart = (name, value) =>
    writeFileSync(join(folder, runtime, name), `malpanRuntime(${JSON.stringify(value)});\n`);
  /** @type {Record<string, string[]>} */
  const index = {};
  mkdirSync(join(folder, runtime), { recursive: true });
  for (const [name, bytes] of files.set("library.js", bundle(entry))) {
    const packed = gzipSync(bytes);
    index[name] = [];
    for (let start = 0; start < packed.length; start += PART_BYTES) {
      // Named for its contents, so that no cache can mix two versions.
      const part = packed.subarray(start, start + PART_BYTES).toString("base64");
      const partName = `${createHash("sha256").update(part).digest("hex").slice(0, 12)}.js`;
      writePart(partName, part);
      index[name].push(partName);
    }
  }
  writePart("index.js", index);
}

rmSync(folder, { recursive: true, force: true });
const { info } = JSON.parse(read("node_modules/pyodide/pyodide-lock.json"));
write(
  "python",
  `export { loadPyodide } from "pyodide/pyodide.mjs";
   export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
   export const info = ${JSON.stringify(info)};`,
  "pyodide",
  /\.(wasm|zip)$/,
);
write("clang", 'export * from "@yowasp/clang";', "@yowasp/clang/gen", /\.(wasm|tar)$/);
// The build takes this for the whole folder, so it comes last.
writeFileSync(join(folder, "LICENCES.txt"), runtimeLicences());
