// Runs searches away from the page, which stays alive meanwhile and cancels one by ending this.

import { Engine } from "./engine.js";

/** @import { Question } from "./engine.js" */

/** @type {Engine | undefined} */
let engine;

/** @param {MessageEvent<{code: BufferSource, task: "solve" | "analyze", question: Question}>} event */
self.onmessage = async ({ data: { code, task, question } }) => {
  try {
    engine ??= await Engine.start(code);
    engine.onProgress = (progress) => self.postMessage({ progress });
    self.postMessage({ result: engine[task](question) });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
