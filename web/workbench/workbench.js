// The tab that checks a solution: the code on one side, and its report on the other. There is one,
// which is drawn anew for another game or language, so that a check goes on meanwhile.

import { CheckerClient } from "../checker/client.js";
import { PROGRAM, ProgramClient } from "../checker/program.js";
import { hashOf } from "../playground/address.js";
import { menu, picker, revealAfter, setAvailable } from "../playground/widgets.js";
import { isText, membersOf, readFolder, readZip } from "../problem/bundle.js";
import { ANOTHER } from "../problem/problem.js";
import { ProblemDesk } from "../problem/problem_desk.js";
import { button, fill, html } from "../viewer/dom.js";
import { copyButton, rulesCard } from "../viewer/parts.js";
import { findingsCard, reportCards, waitingCard } from "../viewer/report.js";
import { createViewer } from "../viewer/viewer.js";
import { _, format } from "../viewer/words.js";
import { Activity, troubleCard } from "./activity.js";
import { CodeEditor } from "./code_editor.js";
import { Draft, LANGUAGES, MOST_BYTES, wrongExamplesOf } from "./draft.js";
import { CAN_PICK, Follower, pickSource, sourceOfProgram } from "./follower.js";
import { needsProgram, needsProgramCard } from "./needs_program.js";
import { Trial } from "./trial.js";
import { welcomeCard } from "./welcome.js";

/** @import { Request } from "../checker/protocol.js" */
/** @import { Engine, Language } from "../playground/engine.js" */
/** @import { Session } from "../playground/session.js" */
/** @import { Bundle } from "../problem/bundle.js" */
/** @import { Game } from "../viewer/data.js" */
/** @import { Report } from "../viewer/report.js" */
/** @import { Mark } from "./code_editor.js" */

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
  #desk;
  #ways;
  #editor = new CodeEditor(
    (code, isAllNew) => {
      this.#draft.edit(code, isAllNew);
      this.#complaint = "";
      // The editor cannot be changed while it tells of a change.
      queueMicrotask(() => this.#showDraft());
    },
    (pasted) => this.#draft.givesWayTo(pasted),
  );
  #follower = new Follower(
    (name, code, before) => this.#takeSaved(name, code, before),
    () => this.#showDraft(),
  );
  #isShown = false;
  /** @type {Game | undefined} Missing for another problem. */
  #game;
  #complaint = "";
  /** The language whose card stands in place of the results, or "". */
  #sentAway = "";
  #closeReport = () => {};
  #otherTabs = new BroadcastChannel("malpan-code");
  #languages = html("select");
  #bringBack = button("", () => this.#change(() => this.#draft.bringBack()), { class: "small" });
  #share = html("button");
  #follow = button("", () => this.#toggleFollowing(), { class: "small follow" });
  #remark = html("p", { role: "status" });
  #results = html("div", { class: "results" });

  /**
   * @param {Engine} engine
   * @param {Session} session
   * @param {BufferSource} code The engine's, for the worker.
   * @param {{watch: (input: string) => void, showProblem: () => void}} ways To the rest of the page.
   */
  constructor(engine, session, code, ways) {
    const client = PROGRAM ? new ProgramClient() : new CheckerClient(code);
    this.#engine = engine;
    this.#session = session;
    this.#ways = ways;
    this.#draft = new Draft(engine);
    this.#desk = new ProblemDesk(engine, this.#draft, client, {
      onEdit: () => this.#showDraft(),
      turn: (action) => {
        this.#check.drop();
        this.#change(action);
      },
      check: () => {
        this.#results.scrollIntoView({ block: "start" });
        this.#startCheck();
      },
      cancelCheck: () => this.#check.cancel(),
    });
    /** @param {Request} request */
    const isCurrent = ({ code, language, problem }) =>
      code === this.#draft.current.code &&
      language === this.#draft.language &&
      (!problem || this.#desk.matches(problem));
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
      this.#change(() => this.#draft.choose(this.#game, this.#languages.value)),
    );
    if (PROGRAM?.file) {
      // Not before the page has its language, and has been drawn.
      queueMicrotask(() => this.#follower.follow(sourceOfProgram()));
    }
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

  /** @param {Game} [game] None, for another problem. */
  show(game) {
    if ((game?.name ?? ANOTHER) !== this.#draft.game) {
      this.#check.drop();
      this.#trial.activity.drop();
    }
    this.#game = game;
    this.#isShown = true;
    if (game) {
      this.#draft.choose(game);
    } else {
      this.#desk.enter();
    }
    const listening = new AbortController();
    const trial = game && this.#trial.draw(game);
    this.#listen(listening.signal, (target) =>
      trial?.element.contains(target) ? trial.run() : this.#startCheck(),
    );
    const [above, ...below] = game
      ? [undefined, trial?.element, rulesCard(game)]
      : this.#desk.draw();
    const element = html(
      "div",
      { class: "workbench" },
      html("div", { class: "desk" }, above, this.#codeCard(game), ...below),
      this.#results,
    );
    this.#showDraft();
    this.#drawResults();
    const close = () => {
      this.#isShown = false;
      listening.abort();
      this.#desk.close();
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
        if (event.type === "drop") {
          this.#takeDrop(event.dataTransfer);
        }
      }
    };
    addEventListener("keydown", press, { signal });
    addEventListener("dragover", drag, { signal });
    addEventListener("drop", drag, { signal });
  }

  /** @param {DataTransfer} transfer A folder or a zip is a problem, and any other file is code. */
  #takeDrop({ files: [file], items }) {
    const item = [...items].find(({ kind }) => kind === "file");
    const entry = item?.webkitGetAsEntry();
    if (item && entry?.isDirectory) {
      this.#bringIn(readFolder(this.#engine, entry.name, membersOf(item, entry)));
    } else if (/\.zip$/i.test(file?.name)) {
      this.#bringIn(readZip(this.#engine, file));
    } else if (file) {
      this.#openFile(file);
    }
  }

  /** @param {Promise<Bundle>} bundle */
  #bringIn(bundle) {
    if (this.#game) {
      this.#ways.showProblem();
    }
    this.#desk.bringIn(bundle);
  }

  /** Each is put in and checked. */
  #wrongExamples() {
    const game = this.#game;
    const examples = game
      ? wrongExamplesOf(game).map((example) => ({
          title: LANGUAGES[this.#engine.detect(example.name, "")],
          take: () => this.#change(() => this.#draft.replace(example)),
        }))
      : this.#desk.examples().map((example) => ({
          title: example.title,
          take: () => this.#desk.takeExample(example),
        }));
    return examples.map(({ title, take }) => ({ title, run: () => (take(), this.#startCheck()) }));
  }

  /** @param {Game | undefined} game */
  #codeCard(game) {
    const draft = this.#draft;
    const opener = picker({}, ([file]) => this.#openFile(file));
    const forget = () => {
      const question = this.#desk.hasProblems
        ? _("Delete your code and all your problems from this page and from this browser?")
        : _("Delete your code from this page and from this browser?");
      if (confirm(question)) {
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
    this.#share = copyButton(_("Copy a link with the code"), () => this.#link());
    // The address of `malpan open` has its token, and another problem is in no link.
    this.#share.hidden = !game || PROGRAM !== null;
    return html(
      "section",
      { class: "card code" },
      html(
        "div",
        { class: "row" },
        this.#languages,
        button(_("Open a file"), () => opener.click()),
        opener,
        menu(_("Wrong examples"), this.#wrongExamples(), ({ run }) => run()),
      ),
      this.#editor.element,
      this.#check.draw(start),
      html(
        "div",
        { class: "row lesser" },
        game &&
          button(_("Template"), () => this.#change(() => draft.useTemplate(game)), {
            class: "small",
          }),
        this.#bringBack,
        this.#share,
        this.#follow,
        button(_("Delete my code"), forget, { class: "small" }),
      ),
      this.#remark,
    );
  }

  /** "" if the code is too long for one. */
  #link() {
    const { game, language, current } = this.#draft;
    const hash = hashOf({
      game,
      language: language.slice(1),
      code: current.code,
      mode: "check",
    });
    return hash && `${location.href.split("#")[0]}#${hash}`;
  }

  /** @param {() => void} action Changes the draft. */
  #change(action) {
    const before = this.#draft.current.code;
    this.#complaint = "";
    action();
    // A report on other code would be taken for one on this.
    if (this.#draft.current.code !== before) {
      this.#check.drop();
      this.#trial.activity.drop();
    }
    this.#showDraft();
    this.#drawResults();
  }

  #forget() {
    this.#follower.follow();
    this.#draft.forget();
    this.#desk.forget();
    this.#check.drop();
    this.#trial.activity.drop();
    this.#change(() => this.#isShown && this.#draft.choose(this.#game));
    this.#editor.forget();
  }

  /** @param {File} file */
  async #openFile(file) {
    const bytes = file.size <= MOST_BYTES && (await file.arrayBuffer().catch(() => undefined));
    const code = bytes && this.#engine.decode(new Uint8Array(bytes));
    if (typeof code === "string" && isText(code)) {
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

  async #toggleFollowing() {
    if (this.#follower.source) {
      this.#follower.follow();
    } else {
      this.#follower.follow(CAN_PICK ? await pickSource(this.#engine) : sourceOfProgram());
    }
  }

  /**
   * Each save takes the place of the one before. Any other code in the editor is set aside.
   * @param {string} name
   * @param {string} code
   * @param {string | undefined} before
   */
  #takeSaved(name, code, before) {
    const draft = this.#draft;
    this.#change(() =>
      draft.current.code === before
        ? draft.edit(code, false)
        : draft.replace({ code, name, language: "" }),
    );
    if (before !== undefined && this.#isShown) {
      this.#startCheck();
    }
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
    } else {
      const problem = this.#desk.materials();
      return problem && { game: "", problem, language, name, code: current.code };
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
    const label = _("Your code. To leave it, press Escape and then Tab.");
    this.#editor.show(draft.current.code, language, label, _("Paste your code here."));
    fill(
      this.#languages,
      html("option", { value: "" }, format(_("%s (detected)"), LANGUAGES[draft.detected])),
      ...Object.entries(LANGUAGES).map(([value, name]) => html("option", { value }, name)),
    );
    this.#languages.value = draft.current.language;
    this.#showBringBack();
    this.#share.disabled = !this.#link();
    this.#showRemark();
    this.#desk.refresh();
    this.#results.classList.toggle("outdated", this.#check.isStale);
    this.#check.showProgress();
    this.#trial.refresh();
    if (this.#sentAway !== this.#languageSentAway) {
      this.#drawResults();
    }
  }

  #showRemark() {
    const { source, isLost } = this.#follower;
    this.#follow.hidden = !CAN_PICK && !PROGRAM?.file;
    this.#follow.textContent = source ? _("Stop following") : _("Follow a file");
    const warning =
      this.#complaint ||
      (source &&
        isLost &&
        format(
          _("%s cannot be read now. It must be source code of up to 1 MB, and still in its place."),
          source.name,
        )) ||
      (!this.#draft.isStored &&
        _("This browser will not store the code, so closing the tab would lose it."));
    const remark = source
      ? format(_("Following %s. Whenever you save it, it is checked again."), source.name)
      : PROGRAM
        ? _("Your code is checked on this computer. It is sent nowhere else.")
        : _("Your code stays in this browser. It is sent nowhere.");
    this.#remark.className = warning ? "remark warning" : "remark quiet";
    this.#remark.textContent = warning || remark;
  }

  /** That of the code, or of one of the problem's programs, if it cannot be run here. */
  get #languageSentAway() {
    const { language } = this.#draft;
    const { outcome, isStale } = this.#check;
    return needsProgram(language) ? language : (!isStale && outcome?.result?.needsProgram) || "";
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
      if (this.#isShown && this.#check.outcome && !this.#check.isStale) {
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
    if (!this.#isShown) {
      return;
    }
    this.#closeReport();
    this.#sentAway = this.#languageSentAway;
    const report = this.#report;
    this.#showState();
    if (this.#sentAway) {
      const ofProblem = outcome && !needsProgram(this.#draft.language) && troubleCard(outcome);
      fill(this.#results, ofProblem, needsProgramCard(this.#engine, game, this.#sentAway));
    } else if (report) {
      const changed = game
        ? _("The code has changed since this report.")
        : _("The code or the problem has changed since this report.");
      const cards = game ? this.#gameCards(game, report) : this.#problemCards(report);
      fill(this.#results, ...cards, html("p", { class: "changed" }, changed));
      if (isRunning) {
        this.#results.querySelector(".findings")?.replaceWith(waitingCard(report));
      }
    } else if (outcome) {
      fill(this.#results, troubleCard(outcome));
    } else if (isRunning) {
      fill(
        this.#results,
        html("section", { class: "card empty" }, _("The report will appear here.")),
      );
    } else {
      fill(this.#results, welcomeCard(game !== undefined, this.#wrongExamples()[0]?.run));
    }
  }

  /** @param {Report} report */
  #problemCards(report) {
    const cards = reportCards(undefined, report, createViewer, undefined);
    cards[0].append((report.verdict === "AC" && this.#desk.invitation()) || "");
    return cards;
  }

  /**
   * @param {Game} game
   * @param {Report} report
   */
  #gameCards(game, report) {
    const input = report.counterexample?.input ?? "";
    const actions = html(
      "div",
      { class: "row" },
      button(_("Watch this game"), () => this.#ways.watch(input)),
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
}
