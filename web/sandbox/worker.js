// A sandboxed worker. It starts one runtime, and then runs what it is sent, one thing at a time.

import { startClang } from "./clang.js";
import { startNode } from "./node.js";
import { Process } from "./process.js";
import { startPython } from "./python.js";
import { startWasi } from "./wasi.js";

/** @import { Files, Launch, Runtime } from "../checker/protocol.js" */
/** @import { Run } from "./process.js" */

/** @type {Record<Runtime, (files: Record<string, Blob>) => Promise<Run> | Run>} */
const STARTERS = { node: startNode, python: startPython, clang: startClang, wasi: startWasi };

/** @param {MessageEvent<{runtime: Runtime, files: Record<string, Blob>}>} event */
self.onmessage = async ({ data, ports: [port] }) => {
  /** @param {unknown} error */
  const fail = (error) => port.postMessage({ end: { failure: String(error) } });
  try {
    const run = await STARTERS[data.runtime](data.files);
    /** @type {Files} */
    let files = {};
    /** @param {MessageEvent<Launch>} event */
    port.onmessage = async ({ data: launch }) => {
      files = launch.files ?? files;
      try {
        await run(new Process(launch, files, port));
      } catch (error) {
        fail(error);
      }
    };
    fail("");
  } catch (error) {
    fail(error);
  }
};
