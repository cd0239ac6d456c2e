// Starts `malpan open`. With MALPAN_OPEN, that program stands for malpan, as malpan.exe does.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { built, scratch } from "./browser.js";

export const onWindows = process.env.MALPAN_OPEN !== undefined;

/** Gives the body the address and what else it may look at, and ends the program afterwards. */
export async function whileServed(words, body, variables = {}) {
  const temporary = mkdtempSync(join(scratch, "temporary-"));
  const own = onWindows ? {} : { TMPDIR: temporary };
  const child = spawn(process.env.MALPAN_OPEN ?? built("malpan", "make"), ["open", ...words], {
    cwd: scratch,
    env: {
      ...process.env,
      LC_ALL: "C.UTF-8",
      LANGUAGE: "",
      MALPAN_CACHE_MB: "0",
      ...own,
      ...variables,
    },
  });
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const ended = once(child, "exit");
  const stop = () => (child.kill(), ended);
  try {
    const [line] = await Promise.race([
      once(createInterface(child.stdout), "line"),
      ended.then(() => Promise.reject(new Error(`malpan open ended: ${errors}`))),
    ]);
    return await body(new URL(line), { temporary, stop, errors: () => errors });
  } finally {
    await stop();
  }
}

/** On a port of its own, with no browser. */
export const ALONE = ["--port=0", "--no-browser"];
