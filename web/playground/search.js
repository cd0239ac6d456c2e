// One search at a time in a worker, with the notice that shows its progress and cancels it.

import { button, embedded, fill, html } from "../viewer/dom.js";
import { _, format } from "../viewer/words.js";

/** @import { Engine, Language, Progress, Question } from "./engine.js" */

/** A search that ends sooner shows no notice, which would only flash. */
const NOTICE_DELAY_MILLISECONDS = 250;

const workerAddress = URL.createObjectURL(
  new Blob([embedded("worker")], { type: "text/javascript" }),
);

/** @template {"solve" | "analyze"} Task */
export class Search {
  element = html("div", { class: "search", hidden: true });
  #code;
  #task;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {"idle" | "running" | "cancelled" | "failed"} */
  #state = "idle";
  /** @type {Progress | undefined} */
  #progress;
  #failure = "";
  #timer = 0;
  #again = () => {};
  #status = html("strong", { role: "status" });
  #details = html("p", { class: "quiet" });
  #button = button("", () => (this.#state === "running" ? this.#end("cancelled") : this.#again()), {
    class: "small",
  });

  /**
   * @param {BufferSource} code The engine's.
   * @param {Task} task
   */
  constructor(code, task) {
    this.#code = code;
    this.#task = task;
    fill(this.element, html("div", {}, this.#status, this.#details), this.#button);
  }

  /**
   * Drops any search under way, and starts this one.
   * @param {Question} question
   * @param {(result: ReturnType<Engine[Task]>) => void} onResult
   */
  start(question, onResult) {
    const wasShown = !this.element.hidden;
    this.drop();
    this.#again = () => this.start(question, onResult);
    this.#state = "running";
    this.#progress = undefined;
    this.element.hidden = !wasShown;
    this.#timer = setTimeout(() => (this.element.hidden = false), NOTICE_DELAY_MILLISECONDS);
    this.redraw();

    this.#worker ??= new Worker(workerAddress);
    this.#worker.onerror = (event) => this.#end("failed", event.message);
    this.#worker.onmessage = ({ data: { progress, result, failure } }) => {
      if (progress) {
        this.#progress = progress;
        this.redraw();
      } else if (failure) {
        this.#end("failed", failure);
      } else {
        this.#state = "idle";
        this.drop();
        onResult(result);
      }
    };
    this.#worker.postMessage({ code: this.#code, task: this.#task, question });
  }

  /** Forgets the search, finished or not. */
  drop() {
    this.#end("idle");
  }

  redraw() {
    const running = this.#state === "running";
    const status = running
      ? _("Searching…")
      : this.#state === "failed"
        ? _("The search failed.")
        : _("The search was cancelled.");
    if (this.#status.textContent !== status) {
      this.#status.textContent = status;
    }
    this.#button.textContent = running ? _("Cancel") : _("Search again");
    this.element.classList.toggle("running", running);
    fill(this.#details, ...(this.#failure ? [this.#failure] : this.#progressLines()));
  }

  #progressLines() {
    if (!this.#progress) {
      return [];
    }
    const language = /** @type {Language} */ (document.documentElement.lang);
    const { milliseconds, positions, outcome } = this.#progress[language];
    const count = new Intl.NumberFormat(language, {
      notation: "compact",
      maximumSignificantDigits: 3,
    });
    return [
      format(_("Proved so far: %s"), outcome),
      html("br"),
      format(
        _("%1$s positions in %2$s s"),
        count.format(positions),
        (milliseconds / 1000).toFixed(1),
      ),
    ];
  }

  /**
   * @param {"idle" | "cancelled" | "failed"} state
   * @param {string} [failure]
   */
  #end(state, failure = "") {
    if (this.#state === "running" && this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    clearTimeout(this.#timer);
    this.#state = state;
    this.#failure = failure;
    this.element.hidden = state === "idle";
    this.redraw();
  }
}
