// The page that `malpan check --html` writes for a class: a table, and a report behind each row.

import { fill, html } from "./viewer/dom.js";
import { masthead, pasteBlock, readPageData, rulesCard, titled, verbatim } from "./viewer/parts.js";
import { reportCards, toneOf, warningLabel } from "./viewer/report.js";
import { createViewer } from "./viewer/viewer.js";
import { _ } from "./viewer/words.js";

/** @import { Game } from "./viewer/data.js" */
/** @import { Report } from "./viewer/report.js" */

/**
 * As src/view/page_class.c writes them. Every string is plain text, already translated.
 * @typedef {object} Row
 * @property {string} name
 * @property {boolean} absent The student handed in nothing.
 * @property {string} score Such as "28/32". It is empty if there is no mark.
 * @property {string} work Which code was marked, and who has the same. It may be empty.
 * @property {number} group Of those that fail alike, from 1; or 0.
 * @property {string} remark Its first finding, or why it was not checked. It may be empty.
 * @property {string} warnings Why some judges would fail it. It may be empty.
 * @property {string} seconds This and the next are empty if the program never ran.
 * @property {string} megabytes
 * @property {Report} [report] Missing if it was not checked.
 *
 * @typedef {object} Table
 * @property {string} summary
 * @property {{id: string, description: string}[]} mistakes The commonest first.
 * @property {boolean} hasStudents Rows are called by students' names, and not by files'.
 * @property {{description: string, example: number}[]} groups The largest first. The example is a row.
 * @property {Row[]} rows
 */

/** @type {{game?: Game, problem: string, table: Table}} */
const { game, problem, table } = readPageData();
const { rows } = table;

/** @param {Row} row */
const addressOf = (row) => `#file=${rows.indexOf(row) + 1}`;

/** @param {Row} row */
function nameOf(row) {
  const name = html("bdi", { class: "file" }, row.name);
  return row.report ? html("a", { href: addressOf(row) }, name) : name;
}

/**
 * Code in a finding stands between backticks.
 * @param {string} remark
 */
function withCode(remark) {
  return remark.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

/** @param {Row} row */
function remarksOn({ report, remark, work, warnings }) {
  return [
    ...(report?.mistakes ?? []).map(({ id }) => html("code", { class: "mistake" }, id)),
    report?.answersRight && html("strong", {}, _("(its answers are right)")),
    remark && html("p", {}, ...withCode(remark)),
    work && html("p", { class: "quiet" }, work),
    warnings && html("p", {}, warningLabel(), warnings),
  ];
}

/** @param {Row} row */
function tableRow(row) {
  const { report, score, seconds, megabytes } = row;
  const verdict = report?.verdict ?? (row.absent ? _("nothing handed in") : _("not checked"));
  return html(
    "tr",
    { class: report ? toneOf(report) : "unsure" },
    html("th", { scope: "row" }, nameOf(row)),
    html("td", {}, html("span", { class: "mark" }, verdict)),
    html("td", { class: "figure" }, score),
    html("td", { class: "figure" }, seconds && `${seconds} s`),
    html("td", { class: "figure" }, megabytes && `${megabytes} MB`),
    html("td", { class: "remark" }, ...remarksOn(row)),
  );
}

function tableCard() {
  /** @type {(title: string, kind?: string) => HTMLElement} */
  const heading = (title, kind) => html("th", { scope: "col", class: kind }, title);
  const headings = html(
    "tr",
    {},
    heading(table.hasStudents ? _("Student") : _("File")),
    heading(_("Verdict")),
    heading(_("Score"), "figure"),
    heading(_("Time"), "figure"),
    heading(_("Memory"), "figure"),
    heading(_("Mistake and first finding")),
  );
  return html(
    "section",
    { class: "card" },
    html("h2", {}, table.summary),
    html("p", { class: "quiet" }, _("Choose a file to see its report.")),
    html("table", {}, html("thead", {}, headings), html("tbody", {}, ...rows.map(tableRow))),
  );
}

/**
 * @param {Row[]} makers
 * @param {...(string | Node)} description
 */
function tallyItem(makers, ...description) {
  return html(
    "li",
    {},
    html("strong", {}, String(makers.length)),
    html(
      "div",
      {},
      html("p", {}, ...description),
      html("p", { class: "makers" }, ...makers.map(nameOf)),
    ),
  );
}

/** The groups that follow the named mistakes. Only a game has any mistakes to name. */
function otherGroups() {
  /** @param {string} tone */
  const rowsOf = (tone) => rows.filter(({ report }) => report && toneOf(report) === tone);
  const unnamed = rowsOf("failed").filter(({ report }) => !report?.mistakes.length);
  return [
    { makers: game ? unnamed : [], title: _("Failed, with no mistake named") },
    { makers: rowsOf("answers-right"), title: _("Right answers that a judge would fail") },
    { makers: rowsOf("passed").filter((row) => row.warnings), title: _("Passed, with a warning") },
  ].filter(({ makers }) => makers.length > 0);
}

/** Nothing, if there is nothing to count. */
function tallyCard() {
  const items = table.mistakes.map(({ id, description }) => {
    const makers = rows.filter(({ report }) => report?.mistakes.some((made) => made.id === id));
    return tallyItem(makers, `${description} `, html("code", { class: "mistake" }, id));
  });
  items.push(...otherGroups().map(({ makers, title }) => tallyItem(makers, title)));
  return (
    items.length > 0 &&
    html(
      "section",
      { class: "card tally" },
      html("h2", {}, _("Mistakes, the commonest first")),
      html("ul", {}, ...items),
    )
  );
}

/**
 * One member's counterexample, which shows no name and no code.
 * @param {Row} row
 */
function exampleOf({ report }) {
  const { input, expected = "", got, gotTitle = "" } = report?.counterexample ?? {};
  return (
    input !== undefined &&
    html(
      "div",
      { class: "example" },
      titled("", _("Input"), verbatim(input)),
      got && titled("expected", _("Expected"), verbatim(expected)),
      got && titled("got", gotTitle, verbatim(got)),
    )
  );
}

/** Nothing, if no two fail alike. */
function groupsCard() {
  const items = table.groups.map(({ description, example }, index) => {
    const item = tallyItem(
      rows.filter(({ group }) => group === index + 1),
      description,
    );
    item.lastElementChild?.append(exampleOf(rows[example]) || "");
    return item;
  });
  return (
    items.length > 0 &&
    html(
      "section",
      { class: "card tally groups" },
      html("h2", {}, _("Programs that fail alike")),
      html("ul", {}, ...items),
    )
  );
}

/** @param {Row} row */
function navigation(row) {
  const checked = rows.filter(({ report }) => report);
  /** @type {(label: string, step: number) => HTMLElement} */
  const neighbour = (label, step) => {
    const other = checked[checked.indexOf(row) + step];
    return html("a", { href: other && addressOf(other) }, label);
  };
  return html(
    "nav",
    {},
    html("a", { href: "#" }, _("All files")),
    neighbour(_("Previous file"), -1),
    neighbour(_("Next file"), 1),
  );
}

const overview = [groupsCard(), tableCard(), tallyCard()];
const main = html("main", { tabindex: -1 });
/** @type {ReturnType<typeof createViewer>[]} Those on show, which listen to the keys. */
let viewers = [];
/** @type {Row | undefined} */
let shown;
/** @type {{link: HTMLAnchorElement, top: number} | undefined} Where the visitor left the overview. */
let left;

/** @type {typeof createViewer} */
function makeViewer(...parts) {
  const viewer = createViewer(...parts);
  viewers.push(viewer);
  return viewer;
}

/** Only the report that the address names is drawn, so a large class opens as fast as a small one. */
function show() {
  viewers.forEach(({ controls }) => controls.close());
  viewers = [];
  const before = shown;
  const row = rows[Number(new URLSearchParams(location.hash.slice(1)).get("file")) - 1];
  const report = row?.report;
  shown = report && row;
  document.title = `${report ? `${report.verdict} · ${row.name}` : table.summary} · malpan`;
  if (report) {
    const again = report.reproduce ? pasteBlock(_("To run it again"), report.reproduce) : undefined;
    const cards = reportCards(game, { ...report, solution: row.name }, makeViewer, again);
    fill(main, navigation(row), ...cards, game && rulesCard(game));
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  } else {
    fill(main, ...overview, game && rulesCard(game));
    // The visitor goes on from the file that they were reading, in the list that led them there.
    const selector = before && `a[href="${addressOf(before)}"]`;
    const link =
      selector &&
      (left?.link.closest("ul > li, table")?.querySelector(selector) ??
        main.querySelector(selector));
    if (link instanceof HTMLElement) {
      scrollTo(0, left?.top ?? 0);
      link.focus();
    }
  }
}

document.body.append(masthead(html("h1", {}, game?.title ?? problem)), main);
main.addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  left = link && !shown ? { link, top: scrollY } : left;
});
addEventListener("hashchange", show);
show();
