// One search at a time in a worker, with the notice that shows its progress and cancels it.

import { button, fill, html } from "../viewer/dom.js";
import { answerLine } from "../viewer/parts.js";
import { _, format } from "../viewer/words.js";
import { workerAddress } from "./embedded.js";

/** @import { Engine, Language, Progress, Question } from "./engine.js" */

/** A search that ends sooner shows no notice, which would only flash. */
const NOTICE_DELAY_MILLISECONDS = 250;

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
  #status = html("div", { role: "status" });
  /** What the status shows. It is announced, so it changes only when this does. */
  #shown = "";
  #details = html("p", { class: "quiet" });
  #button = button("", () => (this.#state === "running" ? this.#end("cancelled") : this.#again()), {
    class: "small",
  });
  /** Told once a result has been kept. */
  onResult = () => {};
  /** Told when the search starts or stops. */
  onChange = (/** @type {boolean} */ running) => void running;

  /**
   * @param {BufferSource} code The engine's.
   * @param {Task} task
   */
  constructor(code, task) {
    this.#code = code;
    this.#task = task;
    fill(this.element, html("div", {}, this.#status, this.#details), this.#button);
    // The second click of a double one would undo the first.
    this.element.addEventListener(
      "click",
      (event) => event.detail > 1 && event.stopPropagation(),
      true,
    );
  }

  /**
   * Drops any search under way, and starts this one.
   * @param {Question} question
   * @param {(result: ReturnType<Engine[Task]>) => void} keep
   */
  start(question, keep) {
    const wasShown = !this.element.hidden;
    this.drop();
    this.#again = () => this.start(question, keep);
    this.#state = "running";
    this.#progress = undefined;
    this.element.hidden = !wasShown;
    this.#timer = setTimeout(() => (this.element.hidden = false), NOTICE_DELAY_MILLISECONDS);
    this.redraw();
    this.onChange(true);

    try {
      this.#worker ??= new Worker(workerAddress());
    } catch (error) {
      this.#end("failed", String(error));
      return;
    }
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
        keep(result);
        this.onResult();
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
    const language = /** @type {Language} */ (document.documentElement.lang);
    const progress = this.#progress?.[language];
    const answer = this.#task === "solve" ? progress?.answer?.toString() : undefined;
    if (this.#shown !== `${status} ${answer}`) {
      this.#shown = `${status} ${answer}`;
      fill(this.#status, answer ? answerLine({ ...progress, answer }) : html("strong", {}, status));
    }
    this.#button.textContent = running ? _("Cancel") : _("Search again");
    this.element.classList.toggle("running", running);
    const details = answer
      ? [running ? _("Finding the moves…") : status]
      : this.#progressLines(language);
    fill(this.#details, ...(this.#failure ? [this.#failure] : details));
  }

  /** @param {Language} language */
  #progressLines(language) {
    if (!this.#progress) {
      return [];
    }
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
    if (state !== "idle") {
      this.onChange(false);
    }
  }
}
