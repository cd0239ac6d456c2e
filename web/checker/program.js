// The malpan program, where it is what serves this page: `malpan open`. It checks with the machine's
// own compilers. src/server/server.h has the other side.

import { embedded } from "../viewer/dom.js";

/** @import { Progress } from "./client.js" */
/** @import { Request, Result } from "./protocol.js" */

/**
 * Null if the page came from anywhere else. `file` is the name of the one that it follows, or "".
 * @type {{file: string} | null}
 */
export const PROGRAM = JSON.parse(embedded("program") || "null");

/** It has been closed, or started again with another address. */
export class ProgramGone extends Error {}

const FORBIDDEN = 403;

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function askProgram(path, options) {
  const response = await fetch(path, options).catch(() => undefined);
  if (!response || response.status === FORBIDDEN) {
    throw new ProgramGone();
  }
  return response;
}

/** @param {Request} request */
function formOf({ game, language, name, code, input = "", problem, wantsInputs }) {
  const words = document.documentElement.lang;
  const form = new URLSearchParams({ words, game, language, name, code, input });
  form.set("wantsInputs", wantsInputs ? "yes" : "");
  form.set("title", problem?.title ?? "");
  form.set("tolerance", String(problem?.tolerance ?? 0));
  for (const [path, text] of Object.entries(problem?.files ?? {})) {
    form.append("path", path);
    form.append("text", text);
  }
  return form;
}

/**
 * Each line of the answer, as it comes.
 * @param {Response} response
 */
async function* messagesIn({ body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part; (part = await reader?.read().catch(() => undefined)) && !part.done;) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** As CheckerClient. The program takes checks in turn. */
export class ProgramClient {
  /**
   * @param {Request} request
   * @param {AbortSignal} cancelled
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<Result>}
   */
  async check(request, cancelled, onProgress) {
    const response = await askProgram("check", { method: "POST", body: formOf(request) });
    if (!response.ok) {
      throw new Error(`${response.status} ${response.statusText}`);
    }
    for await (const { number, line, early, result } of messagesIn(response)) {
      if (result) {
        return result;
      }
      if (number) {
        // If that fails, the answer breaks off too.
        const cancel = () => askProgram(`cancel/${number}`, { method: "POST" }).catch(() => {});
        cancelled.addEventListener("abort", cancel);
        if (cancelled.aborted) {
          cancel();
        }
      } else if (early) {
        onProgress({ stage: "finding", early: early.report });
      } else {
        onProgress({ stage: "running", line: { en: line, ko: line } });
      }
    }
    throw new ProgramGone();
  }
}
