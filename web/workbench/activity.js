// A check or a run while it goes on: its button, its progress, and Cancel.

import { PROGRAM, ProgramGone } from "../checker/program.js";
import { RUNTIMES_FOLDER, RuntimeMissing } from "../checker/runtimes.js";
import { setAvailable } from "../playground/widgets.js";
import { button, fill, html, setAttributes } from "../viewer/dom.js";
import { _, format } from "../viewer/words.js";
import { LANGUAGES } from "./draft.js";

/** @import { CheckerClient, Progress } from "../checker/client.js" */
/** @import { Request, Result } from "../checker/protocol.js" */
/** @import { Language } from "../playground/engine.js" */

/** @typedef {Pick<CheckerClient, "check">} Client */
/** @typedef {{request: Request, result?: Result, error?: unknown}} Outcome */

/**
 * A title, advice, and any words of the checker's or the browser's own.
 * @param {Outcome} outcome
 * @returns {string[]}
 */
function explain({ request, result, error }) {
  if (error instanceof RuntimeMissing) {
    return [
      format(_("%s could not be loaded"), LANGUAGES[error.language]),
      format(
        _(
          "It is in a folder called %s, which belongs beside this page. If the page came in a zip, unpack all of it. If it is online, check the connection. Then try again. JavaScript can be checked without the folder.",
        ),
        RUNTIMES_FOLDER,
      ),
    ];
  }
  if (error instanceof ProgramGone) {
    return [
      _("malpan is no longer running"),
      _("Start it again, and use the page that it opens. Your code and your problems are kept."),
    ];
  }
  if (error) {
    return [
      _("The check could not be finished"),
      _(
        "This says nothing against your code, which is safe. Try again, with fewer tabs open or in a newer browser.",
      ),
      String(error),
    ];
  }
  if (result?.needsProgram) {
    return [
      format(_("Some of the problem's own code is in %s"), LANGUAGES[result.needsProgram]),
      _(
        "Here, a right solution or a generator must be in Python, C, C++ or JavaScript. Use one that is, or the malpan program.",
      ),
    ];
  }
  if (result?.trouble) {
    const advice =
      request.problem && !PROGRAM
        ? _(
            "See to this, and check again. If a judge accepts that code, the browser may be the cause, as with a deep recursion: the malpan program runs it as a judge would.",
          )
        : _("See to this, and check again.");
    return [_("The check could not be finished"), advice, result.trouble];
  }
  return [_("Cancelled before there was a verdict"), _("Check again when you are ready.")];
}

/**
 * Why there is no report, and what to do.
 * @param {Outcome} outcome
 */
export function troubleCard(outcome) {
  const [title, advice, detail] = explain(outcome);
  return html(
    "section",
    { class: "card trouble" },
    html("h2", {}, title),
    detail && html("pre", {}, detail),
    html("p", {}, advice),
  );
}

export class Activity {
  /** @type {Outcome | undefined} Of the last one, or what is known of the one that is going on. */
  outcome;
  #client;
  #onChange;
  #isCurrent;
  /** @type {{request: Request, cancelling: AbortController, progress?: Progress} | undefined} */
  #running;
  #start = html("button");
  #cancel = button("", () => this.cancel());
  #status = html("span", { class: "quiet", role: "status" });
  #bar = html("progress");

  /**
   * @param {Client} client
   * @param {() => void} onChange Called when it starts, and when it ends.
   * @param {(request: Request) => boolean} isCurrent Whether the page still shows what it asked for.
   */
  constructor(client, onChange, isCurrent) {
    this.#isCurrent = isCurrent;
    this.#client = client;
    this.#onChange = onChange;
  }

  get isRunning() {
    return this.#running !== undefined;
  }

  /** Whether the outcome is that of something which has been changed since. */
  get isStale() {
    return this.outcome !== undefined && !this.#isCurrent(this.outcome.request);
  }

  /** Not while the very same thing is on its way to a verdict. */
  get canStart() {
    return !this.#running || this.outcome !== undefined || !this.#isCurrent(this.#running.request);
  }

  /** @param {HTMLButtonElement} start The button that starts it. */
  draw(start) {
    this.#start = start;
    this.#cancel.textContent = _("Cancel");
    this.showProgress();
    const state = html("div", { class: "state" }, this.#status, this.#bar);
    return html("div", { class: "activity" }, start, this.#cancel, state);
  }

  /** @param {Request} request */
  async run(request) {
    this.drop();
    const running = { request, cancelling: new AbortController() };
    this.#running = running;
    this.#changed();
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      if (progress.stage !== "finding") {
        Object.assign(running, { progress });
        this.showProgress();
      } else if (this.#running === running) {
        this.outcome = { request, result: { report: progress.early } };
        this.#changed();
      }
    };
    const outcome = await this.#client.check(request, running.cancelling.signal, onProgress).then(
      (result) => ({ request, result }),
      (error) => ({ request, error }),
    );
    if (this.#running === running) {
      this.#running = undefined;
      this.outcome = outcome;
      this.#changed();
    }
  }

  /** What is known so far will still be the outcome. */
  cancel() {
    this.#running?.cancelling.abort();
  }

  /** Forgets it, finished or not. */
  drop() {
    this.cancel();
    this.#running = this.outcome = undefined;
    this.showProgress();
  }

  #changed() {
    this.showProgress();
    this.#onChange();
  }

  /** To be called too when the code or the input has changed. */
  showProgress() {
    const { request, progress } = this.#running ?? {};
    const language = /** @type {Language} */ (document.documentElement.lang);
    setAvailable(this.#start, this.canStart);
    setAvailable(this.#cancel, Boolean(request));
    // Every case would be read out.
    this.#status.setAttribute("aria-live", progress?.stage === "running" ? "off" : "polite");
    fill(this.#status, request ? describe(request, progress, language) : this.#headline(language));
    this.#bar.style.visibility = request ? "" : "hidden";
    setAttributes(this.#bar, {
      value: progress?.stage === "loading" && progress.part,
      "aria-label": _("Progress"),
    });
  }

  /** @param {Language} language */
  #headline(language) {
    const { request, result } = this.outcome ?? {};
    return request?.input || this.isStale ? "" : result?.report?.[language].headline;
  }
}

/**
 * @param {Request} request
 * @param {Progress | undefined} progress
 * @param {Language} language
 */
function describe(request, progress, language) {
  const name = LANGUAGES[progress && "language" in progress ? progress.language : request.language];
  switch (progress?.stage) {
    case "loading":
      return format(_("Loading %1$s: %2$s"), name, `${Math.round(progress.part * 100)}%`);
    case "building":
      return _("Compiling…");
    case "running":
      return progress.line[language];
    default:
      return format(_("Starting %s…"), name);
  }
}
