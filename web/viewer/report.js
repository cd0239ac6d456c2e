// A check's report, for the page that `malpan check --html` writes and for the playground.

import { readPosition } from "./data.js";
import { button, html } from "./dom.js";
import { pasteBlock, titled, verbatim } from "./parts.js";
import { Tree } from "./tree.js";
import { _ } from "./words.js";

/** @import { Branching, Game, Replay } from "./data.js" */
/** @import { Child } from "./dom.js" */
/** @import { createViewer } from "./viewer.js" */

/**
 * @typedef {object} Case
 * @property {string} input
 * @property {string | null} [name] Of its file, in a folder.
 * @property {string} [expected] This and the next are missing if the answer was right, and late.
 * @property {string} [got]
 * @property {string} [gotTitle]
 * @property {string} [differs] Where the two first do, if they are lists or have several lines.
 */

/**
 * Only a game's counterexample has these too.
 * @typedef {Case & Games} Counterexample
 * @typedef {object} Games
 * @property {Replay} right
 * @property {Replay} [mistaken] If a mistake is named.
 * @property {number} parting How many moves the two games share.
 * @property {Branching} [tree] Of a two-player game.
 */

/** @typedef {{id: string, description: string, rule: string}} Mistake */

/** @typedef {{text: string, place: string, line: number, warns: boolean}} Note */

/**
 * As `struct finding` describes it.
 * @typedef {Record<"kind" | "text" | "hint" | "quote" | "detail", string> & {line: number}} Finding
 */

/**
 * As src/view/page_report.c writes it. Every string is plain text, already translated.
 * @typedef {object} Report
 * @property {string} solution The file's name.
 * @property {string} verdict "AC", "WA", ..., or "?" where a browser cannot tell.
 * @property {boolean} answersRight And yet the verdict is not AC.
 * @property {string} headline
 * @property {string} folder What the problem's folder gave the check. It is empty for a game.
 * @property {string} worth What the cases that were made from it show. It may be empty.
 * @property {string} detail A compiler's errors, a traceback or a sanitizer's finding.
 * @property {string | null} detailTitle
 * @property {number[]} detailLines The learner's lines that it blames.
 * @property {Note[]} notes
 * @property {Mistake[]} mistakes
 * @property {string | null} noDiagnosis Why there are none.
 * @property {Finding[]} findings
 * @property {string | null} search Why there is no fix among them.
 * @property {Counterexample} [counterexample]
 * @property {string | null} [reproduce] A command line.
 * @property {string} next
 */

/** @param {string} text */
const paragraph = (text) => html("p", {}, text);

/** @param {Report} report */
function diagnosisOf({ mistakes, noDiagnosis }) {
  if (mistakes.length === 0) {
    return noDiagnosis ? [titled("", _("Diagnosis"), paragraph(noDiagnosis))] : [];
  }
  const descriptions = mistakes.map(({ id, description }) => paragraph(`${description} (${id})`));
  return [
    titled("wrong", _("Diagnosis"), ...descriptions),
    titled("right", _("The rule"), ...mistakes.map(({ rule }) => paragraph(rule))),
  ];
}

/**
 * Code in a sentence stands between backticks.
 * @param {string} text
 */
function sentence(text) {
  return html(
    "p",
    {},
    ...text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part)),
  );
}

/** @param {Finding} finding */
function findingItem({ kind, line, text, hint, quote, detail }) {
  const [quoted, lines] = [quote && verbatim(`${line}  ${quote}`), detail && verbatim(detail)];
  if (!hint) {
    return html("li", { class: kind }, sentence(text), quoted, lines);
  }
  const edit = html(
    "details",
    {},
    html("summary", {}, _("Show the change")),
    sentence(text),
    lines,
  );
  return html("li", { class: kind }, sentence(hint), quoted, edit);
}

/**
 * After a counterexample, the findings and the next step have a card to themselves.
 * @param {Report} report
 */
function hasOwnCard(report) {
  return report.counterexample !== undefined && report.verdict !== "?";
}

/**
 * In place of findingsCard, while the search goes on.
 * @param {Report} report
 */
export function waitingCard({ findings }) {
  const found = findings.filter(({ kind }) => kind !== "rate");
  return html(
    "section",
    { class: "card findings waiting" },
    found.length > 0 && html("ol", {}, ...found.map(findingItem)),
    _("Looking for the faulty line…"),
  );
}

/** @param {Report} report */
export function findingsCard({ findings, search, next }) {
  return html(
    "section",
    { class: "card findings" },
    findings.length > 0 && html("h2", {}, _("What was found in this program")),
    findings.length > 0 && html("ol", {}, ...findings.map(findingItem)),
    search ? html("p", { class: "search" }, search) : undefined,
    titled("next", _("Next step"), paragraph(next)),
  );
}

/**
 * The class that gives a verdict its colour.
 * @param {Report} report
 */
export function toneOf({ verdict, answersRight }) {
  if (answersRight) {
    return "answers-right";
  }
  return verdict === "AC" ? "passed" : verdict === "?" ? "unsure" : "failed";
}

/** Comes before something that some judges would fail the file for. */
export function warningLabel() {
  return html("strong", { class: "warns" }, `${_("Warning:")} `);
}

/** @param {Note} note */
function noteParts({ text, place, warns }) {
  return [html("p", {}, warns && warningLabel(), text), place && verbatim(place)];
}

/** @param {Report} report */
export function verdictCard(report) {
  const { verdict, headline, solution, detail, notes, next } = report;
  const diagnosis = diagnosisOf(report);
  return html(
    "section",
    { class: `card verdict ${toneOf(report)}` },
    html(
      "div",
      { class: "lead" },
      html("span", { class: "badge" }, verdict),
      html(
        "div",
        {},
        html("h2", {}, headline),
        solution && html("bdi", { class: "file" }, solution),
        ...`${report.folder}\n${report.worth}`.split("\n").filter(Boolean).map(paragraph),
      ),
    ),
    detail && titled("detail", report.detailTitle || _("Details"), verbatim(detail)),
    notes.length > 0 && html("div", { class: "notes" }, ...notes.flatMap(noteParts)),
    diagnosis.length > 0 && html("div", { class: "diagnosis" }, ...diagnosis),
    ...(hasOwnCard(report) ? [] : [titled("next", _("Next step"), paragraph(next))]),
  );
}

/**
 * @param {Game} game
 * @param {Counterexample} counterexample
 * @param {typeof createViewer} makeViewer
 */
export function gamesCard(game, { got, right, mistaken, parting }, makeViewer) {
  /** @type {(kind: string, title: string, replay: Replay, answer?: string) => {replay: Replay, caption: HTMLElement}} */
  const side = (kind, title, replay, answer) => ({
    replay,
    caption: html(
      "h3",
      { class: `caption ${kind}` },
      title,
      answer && html("span", {}, `${_("Answer")} `, html("strong", {}, answer)),
    ),
  });
  const rightSide = side("right", _("By the rules"), right, right.answer);
  if (!mistaken) {
    const { element } = makeViewer(game, [rightSide], { inReport: true });
    return html("section", { class: "card" }, html("h2", {}, _("The right game")), element);
  }
  // A mistake in reading the input parts the games before any move.
  const sameStart = JSON.stringify(right.start) === JSON.stringify(mistaken.start);
  // If one game stops there, the other's next move would show a later moment beside it.
  const parted = sameStart ? Math.min(parting + 1, right.count, mistaken.count) : 0;
  const marked = mistaken.lost[0]?.step ?? parted;
  // A mistake that sends the program outside its arrays has no answer of its own.
  const printed = got?.split(/\s+/).find((word) => word === mistaken.answer);
  const { element, controls } = makeViewer(
    game,
    [side("wrong", _("With the mistake"), mistaken, printed), rightSide],
    { marked, inReport: true },
  );
  const back = button(_("Go to where they part"), () => controls.go(marked), { class: "small" });
  return html(
    "section",
    { class: "card" },
    html("div", { class: "heading" }, html("h2", {}, _("The two games")), back),
    element,
  );
}

/**
 * @param {Game} game
 * @param {Counterexample} counterexample
 */
export function treeCard(game, { tree, right }) {
  return (
    tree &&
    html(
      "section",
      { class: "card" },
      html("h2", {}, _("The game's tree")),
      new Tree(game, readPosition(game, right.start), tree).element,
    )
  );
}

/**
 * @param {Case} counterexample
 * @param {string} title
 * @param {Child} footer
 */
function counterexampleCard(
  { input, name, expected = "", got, gotTitle = "", differs },
  title,
  footer,
) {
  return html(
    "section",
    { class: "card" },
    html("h2", {}, name ? `${title} (${name})` : title),
    differs && paragraph(differs),
    html(
      "div",
      { class: "counterexample" },
      pasteBlock(_("Input"), input),
      got &&
        html(
          "div",
          {},
          titled("expected", _("Expected"), verbatim(expected)),
          titled("got", gotTitle, verbatim(got)),
        ),
    ),
    footer,
  );
}

/**
 * @param {Game | undefined} game
 * @param {Report} report
 * @param {typeof createViewer} makeViewer
 * @param {Child} footer What can be done with the counterexample.
 */
export function reportCards(game, report, makeViewer, footer) {
  const { counterexample } = report;
  if (!counterexample) {
    return [verdictCard(report)];
  }
  const title = report.verdict === "?" ? _("The case that it stopped on") : _("Counterexample");
  const input = counterexampleCard(counterexample, title, footer);
  if (!game) {
    return [verdictCard(report), findingsCard(report), input];
  }
  const games = gamesCard(game, counterexample, makeViewer);
  const tree = treeCard(game, counterexample) ?? [];
  return [
    verdictCard(report),
    ...(hasOwnCard(report) ? [findingsCard(report)] : []),
    ...(counterexample.mistaken ? [games, input] : [input, games]).concat(tree),
  ];
}
