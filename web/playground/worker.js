// Runs searches and checks away from the page, which stays alive meanwhile. It cancels a search by
// ending this worker, and a check by asking.

import { Runner } from "../checker/runner.js";
import { Engine } from "./engine.js";

/** @type {Promise<Engine> | undefined} */
let starting;
/** @type {Runner | undefined} */
let runner;

/**
 * @param {MessageEvent<{code: BufferSource, task: "solve" | "analyze" | "check" | "cancel", question: any,
 *   words?: import("./engine.js").Language}>} event
 */
self.onmessage = async ({ data: { code, task, question, words } }) => {
  try {
    const engine = await (starting ??= Engine.start(code));
    if (words) {
      engine.setLanguage(words);
    }
    runner ??= new Runner(engine);
    engine.onProgress = (progress) => self.postMessage({ progress });
    if (task === "cancel") {
      runner.cancel();
    } else {
      const result = task === "check" ? await runner.check(question) : engine[task](question);
      self.postMessage({ result });
    }
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
