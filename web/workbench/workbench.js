// The tab that checks a solution: the code on one side, and its report on the other. There is one,
// which is drawn anew for another game or language, so that a check goes on meanwhile.

import { CheckerClient } from "../checker/client.js";
import { hashOf } from "../playground/address.js";
import { menu, revealAfter, setAvailable } from "../playground/widgets.js";
import { button, fill, html } from "../viewer/dom.js";
import { copyButton, rulesCard } from "../viewer/parts.js";
import { findingsCard, reportCards, waitingCard } from "../viewer/report.js";
import { createViewer } from "../viewer/viewer.js";
import { _, format } from "../viewer/words.js";
import { Activity, troubleCard } from "./activity.js";
import { CodeEditor } from "./code_editor.js";
import { Draft, LANGUAGES, MOST_BYTES, wrongExamplesOf } from "./draft.js";
import { needsProgram, needsProgramCard } from "./needs_program.js";
import { Trial } from "./trial.js";

/** @import { Request } from "../checker/protocol.js" */
/** @import { Engine, Language } from "../playground/engine.js" */
/** @import { Session } from "../playground/session.js" */
/** @import { Game } from "../viewer/data.js" */
/** @import { Report } from "../viewer/report.js" */
/** @import { Mark } from "./code_editor.js" */
/** @import { Version } from "./draft.js" */

/**
 * @param {Report} report
 * @returns {Mark[]}
 */
function marksOf({ verdict, detail, detailLines, notes, findings }) {
  /** @type {(severity: Mark["severity"]) => (place: {line: number, text: string}) => Mark} */
  const as = (severity) => (place) => ({ ...place, severity });
  const found = findings.filter(({ kind, line }) => line > 0 && kind !== "error");
  return [
    ...found.map(({ line, text, hint }) => ({ line, text: hint || text })).map(as("error")),
    ...detailLines
      .map((line) => ({ line, text: detail }))
      .map(as(verdict === "?" ? "warning" : "error")),
    ...notes.filter(({ line }) => line > 0).map(as("warning")),
  ];
}

export class Workbench {
  #engine;
  #session;
  #draft;
  #check;
  #trial;
  #onWatch;
  #editor = new CodeEditor(
    (code, isAllNew) => {
      this.#draft.edit(code, isAllNew);
      this.#complaint = "";
      // The editor cannot be changed while it tells of a change.
      queueMicrotask(() => this.#showDraft());
    },
    (pasted) => this.#draft.givesWayTo(pasted),
  );
  /** @type {Game | undefined} Missing while another tab is shown. */
  #game;
  #complaint = "";
  /** The language whose card stands in place of the results, or "". */
  #sentAway = "";
  #closeReport = () => {};
  #otherTabs = new BroadcastChannel("malpan-code");
  #languages = html("select");
  #bringBack = button("", () => this.#change(() => this.#draft.bringBack()), { class: "small" });
  #share = html("button");
  #remark = html("p", { role: "status" });
  #results = html("div", { class: "results" });

  /**
   * @param {Engine} engine
   * @param {Session} session
   * @param {BufferSource} code The engine's, for the worker.
   * @param {(input: string) => void} onWatch
   */
  constructor(engine, session, code, onWatch) {
    const client = new CheckerClient(code);
    this.#engine = engine;
    this.#session = session;
    this.#onWatch = onWatch;
    this.#draft = new Draft(engine);
    /** @param {Request} request */
    const isCurrent = ({ code, language }) =>
      code === this.#draft.current.code && language === this.#draft.language;
    this.#check = new Activity(client, () => this.#onCheckChange(), isCurrent);
    this.#trial = new Trial(
      engine,
      session,
      client,
      () => {
        this.#check.cancel();
        return this.#request();
      },
      isCurrent,
    );
    addEventListener("storage", () => this.#showBringBack());
    this.#otherTabs.onmessage = () => this.#forget();
    this.#languages.addEventListener("change", () =>
      this.#change((game) => this.#draft.choose(game, this.#languages.value)),
    );
  }

  /** That of the stored code, or "". */
  get lastGame() {
    return this.#draft.game;
  }

  /**
   * Takes the code of a link, which is not run unasked.
   * @param {string} code
   * @param {string} [ending]
   */
  receive(code, ending) {
    const language = LANGUAGES[`.${ending}`] ? `.${ending}` : "";
    this.#draft.replace({ code: code.replace(/\r\n?/g, "\n"), name: "", language });
  }

  /** @param {Game} game */
  show(game) {
    if (game.name !== this.#draft.game) {
      this.#check.drop();
      this.#trial.activity.drop();
    }
    this.#game = game;
    this.#draft.choose(game);
    const listening = new AbortController();
    const trial = this.#trial.draw(game);
    this.#listen(listening.signal, (target) =>
      trial.element.contains(target) ? trial.run() : this.#startCheck(),
    );
    const element = html(
      "div",
      { class: "workbench" },
      html("div", { class: "desk" }, this.#codeCard(game), trial.element, rulesCard(game)),
      this.#results,
    );
    this.#showDraft();
    this.#drawResults();
    const close = () => {
      this.#game = undefined;
      listening.abort();
      this.#closeReport();
    };
    return { element, close };
  }

  /**
   * @param {AbortSignal} signal
   * @param {(target: Node) => void} onEnter
   */
  #listen(signal, onEnter) {
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        onEnter(/** @type {Node} */ (event.target));
      }
    };
    /** @param {DragEvent} event */
    const drag = (event) => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        this.#openFile(event.type === "drop" ? event.dataTransfer.files[0] : undefined);
      }
    };
    addEventListener("keydown", press, { signal });
    addEventListener("dragover", drag, { signal });
    addEventListener("drop", drag, { signal });
  }

  /** @param {Game} game */
  #codeCard(game) {
    const draft = this.#draft;
    const picker = html("input", { type: "file", hidden: true });
    picker.addEventListener("change", async () => {
      await this.#openFile(picker.files?.[0]);
      picker.value = "";
    });
    const examples = wrongExamplesOf(game).map((example) => ({
      title: LANGUAGES[this.#engine.detect(example.name, "")],
      example,
    }));
    const forget = () => {
      if (confirm(_("Delete your code from this page and from this browser?"))) {
        this.#forget();
        this.#otherTabs.postMessage("forget");
      }
    };
    const start = button(_("Check"), () => this.#startCheck(), {
      class: "primary",
      title: "Ctrl+Enter",
      "aria-keyshortcuts": "Control+Enter",
    });
    this.#languages.setAttribute("aria-label", _("Programming language"));
    this.#bringBack.textContent = _("Bring back my code");
    this.#share = copyButton(_("Copy a link with the code"), () => this.#link(game));
    return html(
      "section",
      { class: "card code" },
      html(
        "div",
        { class: "row" },
        this.#languages,
        button(_("Open a file"), () => picker.click()),
        picker,
        menu(_("Wrong examples"), examples, ({ example }) => this.#tryExample(example)),
      ),
      this.#editor.element,
      this.#check.draw(start),
      html(
        "div",
        { class: "row lesser" },
        button(_("Template"), () => this.#change(() => draft.useTemplate(game)), {
          class: "small",
        }),
        this.#bringBack,
        this.#share,
        button(_("Delete my code"), forget, { class: "small" }),
      ),
      this.#remark,
    );
  }

  /**
   * "" if the code is too long for one.
   * @param {Game} game
   */
  #link(game) {
    const { language, current } = this.#draft;
    const hash = hashOf({
      game: game.name,
      language: language.slice(1),
      code: current.code,
      mode: "check",
    });
    return hash && `${location.href.split("#")[0]}#${hash}`;
  }

  /** @param {(game: Game) => void} action Changes the draft. */
  #change(action) {
    const before = this.#draft.current.code;
    this.#complaint = "";
    if (this.#game) {
      action(this.#game);
    }
    // A report on other code would be taken for one on this.
    if (this.#draft.current.code !== before) {
      this.#check.drop();
      this.#trial.activity.drop();
    }
    this.#showDraft();
    this.#drawResults();
  }

  #forget() {
    this.#draft.forget();
    this.#check.drop();
    this.#trial.activity.drop();
    this.#change((game) => this.#draft.choose(game));
    this.#editor.forget();
  }

  /** @param {File} [file] */
  async #openFile(file) {
    if (!file) {
      return;
    }
    const bytes = file.size <= MOST_BYTES && (await file.arrayBuffer().catch(() => undefined));
    const code = bytes && this.#engine.decode(new Uint8Array(bytes));
    // No source has these, and a document or a compiled program does.
    if (typeof code === "string" && !/[^\s\P{Cc}]/u.test(code)) {
      this.#change(() => this.#draft.replace({ code, name: file.name, language: "" }));
      return;
    }
    const complaint =
      bytes === false
        ? _("%s is larger than the limit of 1 MB for a solution.")
        : _("%s cannot be read as source code. Choose the file that you would submit.");
    this.#complaint = format(complaint, file.name);
    this.#showDraft();
  }

  /** @param {Version} example */
  #tryExample(example) {
    this.#change(() => this.#draft.replace(example));
    this.#startCheck();
  }

  /** Nothing, if the code cannot be run here. */
  #request() {
    const { language, fileName: name, current } = this.#draft;
    if (new Blob([current.code]).size > MOST_BYTES) {
      this.#complaint = format(_("%s is larger than the limit of 1 MB for a solution."), name);
      this.#showDraft();
    } else if (needsProgram(language)) {
      this.#results.scrollIntoView({ block: "nearest" });
    } else if (this.#game) {
      return { game: this.#game.name, language, name, code: current.code };
    }
    return undefined;
  }

  #startCheck() {
    const request = this.#check.canStart && this.#request();
    if (request) {
      this.#trial.activity.cancel();
      this.#check.run(request);
    }
  }

  #showBringBack() {
    setAvailable(this.#bringBack, this.#draft.earlier.length > 0);
  }

  #showDraft() {
    const draft = this.#draft;
    const { language } = draft;
    this.#editor.show(draft.current.code, language);
    fill(
      this.#languages,
      html("option", { value: "" }, format(_("%s (detected)"), LANGUAGES[draft.detected])),
      ...Object.entries(LANGUAGES).map(([value, name]) => html("option", { value }, name)),
    );
    this.#languages.value = draft.current.language;
    this.#showBringBack();
    this.#share.disabled = !this.#game || !this.#link(this.#game);
    const warning =
      this.#complaint ||
      (!draft.isStored &&
        _("This browser will not store the code, so closing the tab would lose it."));
    this.#remark.className = warning ? "remark warning" : "remark quiet";
    this.#remark.textContent = warning || _("Your code stays in this browser. It is sent nowhere.");
    this.#results.classList.toggle("outdated", this.#check.isStale);
    this.#check.showProgress();
    this.#trial.refresh();
    if (this.#sentAway !== (needsProgram(language) ? language : "")) {
      this.#drawResults();
    }
  }

  /** The findings come later than the rest, which the visitor may be stepping through by then. */
  #onCheckChange() {
    const waiting = this.#results.querySelector(".findings.waiting");
    const report = this.#report;
    if (waiting && report) {
      const below = waiting.nextElementSibling;
      const before = below?.getBoundingClientRect().top ?? 0;
      const isPast = waiting.getBoundingClientRect().top < 0;
      waiting.replaceWith((this.#check.isRunning ? waitingCard : findingsCard)(report));
      scrollBy(0, isPast ? (below?.getBoundingClientRect().top ?? 0) - before : 0);
      this.#showState();
    } else {
      this.#drawResults();
      if (this.#game && this.#check.outcome && !this.#check.isStale) {
        revealAfter(this.#editor.element.parentElement, this.#results.firstElementChild);
      }
    }
  }

  get #report() {
    const language = /** @type {Language} */ (document.documentElement.lang);
    return this.#check.outcome?.result?.report?.[language];
  }

  #showState() {
    const [{ isStale, isRunning }, report] = [this.#check, this.#report];
    this.#results.classList.toggle("outdated", isStale);
    this.#results.setAttribute("aria-busy", String(isRunning));
    this.#editor.mark(report && !isStale ? marksOf(report) : []);
  }

  #drawResults() {
    const [game, { outcome, isRunning }] = [this.#game, this.#check];
    if (!game) {
      return;
    }
    this.#closeReport();
    const { language } = this.#draft;
    this.#sentAway = needsProgram(language) ? language : "";
    const report = this.#report;
    this.#showState();
    if (this.#sentAway) {
      fill(this.#results, needsProgramCard(this.#engine, game, language));
    } else if (report) {
      const changed = html("p", { class: "changed" }, _("The code has changed since this report."));
      fill(this.#results, ...this.#reportCards(game, report), changed);
      if (isRunning) {
        this.#results.querySelector(".findings")?.replaceWith(waitingCard(report));
      }
    } else {
      fill(this.#results, outcome ? troubleCard(outcome) : this.#welcomeCard(game, isRunning));
    }
  }

  /**
   * @param {Game} game
   * @param {Report} report
   */
  #reportCards(game, report) {
    const input = report.counterexample?.input ?? "";
    const actions = html(
      "div",
      { class: "row" },
      button(_("Watch this game"), () => this.#onWatch(input)),
      button(_("Run the code on it"), () => this.#trial.tryInput(input)),
    );
    /** @type {typeof createViewer} */
    const makeViewer = (_game, games, settings) => {
      const viewer = createViewer(game, games, {
        ...settings,
        preferences: this.#session.preferences,
      });
      this.#closeReport = () => viewer.controls.close();
      return viewer;
    };
    return reportCards(game, report, makeViewer, actions);
  }

  /**
   * @param {Game} game
   * @param {boolean} isRunning
   */
  #welcomeCard(game, isRunning) {
    const [example] = wrongExamplesOf(game);
    if (isRunning) {
      return html("section", { class: "card empty" }, _("The report will appear here."));
    }
    return html(
      "section",
      { class: "card welcome" },
      html("h2", {}, _("Passes the examples, and fails the judge?")),
      html(
        "p",
        {},
        _(
          "Choose the problem above, paste your code or drop its file, and press Check or Ctrl+Enter. It is run on hundreds of cases, and you get a small input that it fails on, with the reason where malpan can tell.",
        ),
      ),
      html(
        "p",
        { class: "quiet" },
        _("Python, C, C++ and JavaScript run here, with nothing to install."),
      ),
      example && button(_("Try a wrong example"), () => this.#tryExample(example)),
    );
  }
}
