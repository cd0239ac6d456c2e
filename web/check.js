// The page that `malpan check --html` writes.

import { button, html } from "./viewer/dom.js";
import { masthead, pasteBlock, readPageData, rulesCard, verbatim } from "./viewer/parts.js";
import { createViewer } from "./viewer/viewer.js";
import { _ } from "./viewer/words.js";

/** @import { Game, Replay } from "./viewer/data.js" */

/**
 * As `struct check_page` describes it.
 * @typedef {"solution" | "verdict" | "headline" | "notes" | "input" | "expected" | "got" | "gotTitle"
 *   | "detail" | "detailTitle" | "reproduce" | "mistake" | "rule" | "next"} CheckText
 * @typedef {Partial<Record<CheckText, string>>
 *   & {game: Game, right?: Replay, mistaken?: Replay, parting: number}} Check
 */

/** @param {string} [lines] */
function paragraphsOf(lines = "") {
  return lines.split("\n").map((line) => line && html("p", {}, line));
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {...import("./viewer/dom.js").Child} contents
 */
function titled(kind, title, ...contents) {
  return html(
    "div",
    { class: `block ${kind}` },
    html("div", { class: "heading" }, html("h3", {}, title)),
    ...contents,
  );
}

/** @param {Check} check */
function verdictCard(check) {
  const { verdict, headline, solution, detail, notes, mistake, rule, mistaken, next } = check;
  return html(
    "section",
    { class: `card verdict ${verdict === "AC" ? "passed" : "failed"}` },
    html(
      "div",
      { class: "lead" },
      verdict && html("span", { class: "badge" }, verdict),
      html(
        "div",
        {},
        html("h2", {}, headline),
        solution && html("bdi", { class: "file" }, solution),
      ),
    ),
    detail && titled("detail", check.detailTitle || _("Details"), verbatim(detail)),
    notes && html("div", { class: "notes" }, ...paragraphsOf(notes)),
    mistake &&
      html(
        "div",
        { class: "diagnosis" },
        titled(mistaken ? "wrong" : "", _("Diagnosis"), ...paragraphsOf(mistake)),
        rule && titled("right", _("The rule"), ...paragraphsOf(rule)),
      ),
    next && titled("next", _("Next step"), html("p", {}, next)),
  );
}

/**
 * @param {Check} check
 * @param {Replay} right
 */
function gamesCard({ game, got, mistaken, parting }, right) {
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
    const { element } = createViewer(game, [rightSide]);
    return html("section", { class: "card" }, html("h2", {}, _("The right game")), element);
  }
  // A mistake in reading the input parts the games before any move.
  const sameStart = JSON.stringify(right.start) === JSON.stringify(mistaken.start);
  // If one game stops there, the other's next move would show a later moment beside it.
  const opening = sameStart ? Math.min(parting + 1, right.count, mistaken.count) : 0;
  // A mistake that sends the program outside its arrays has no answer of its own.
  const printed = got?.split(/\s+/).find((word) => word === mistaken.answer);
  const { element, controls } = createViewer(
    game,
    [side("wrong", _("With the mistake"), mistaken, printed), rightSide],
    opening,
  );
  const back = button(_("Go to where they part"), () => controls.go(opening), { class: "small" });
  return html(
    "section",
    { class: "card" },
    html("div", { class: "heading" }, html("h2", {}, _("The two games")), back),
    element,
  );
}

/**
 * @param {Check} check
 * @param {string} input
 */
function counterexampleCard({ expected, got, gotTitle = "", reproduce }, input) {
  return html(
    "section",
    { class: "card" },
    html("h2", {}, _("Counterexample")),
    html(
      "div",
      { class: "counterexample" },
      pasteBlock(_("Input"), input),
      html(
        "div",
        {},
        expected && titled("expected", _("Expected"), verbatim(expected)),
        got && titled("got", gotTitle, verbatim(got)),
      ),
    ),
    reproduce && pasteBlock(_("To run it again"), reproduce),
  );
}

/** @type {Check} */
const page = readPageData();

document.title = [page.verdict, page.solution, "malpan"].filter(Boolean).join(" · ");
document.body.append(
  masthead(html("h1", {}, page.game.title)),
  html(
    "main",
    {},
    verdictCard(page),
    page.right && page.mistaken && gamesCard(page, page.right),
    page.input && counterexampleCard(page, page.input),
    !page.input &&
      page.reproduce &&
      html("section", { class: "card" }, pasteBlock(_("To run it again"), page.reproduce)),
    page.right && !page.mistaken && gamesCard(page, page.right),
    rulesCard(page.game),
  ),
);
