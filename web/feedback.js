// The page that `malpan check --feedback` writes for one student.

import { html } from "./viewer/dom.js";
import { masthead, readPageData, rulesCard, titled } from "./viewer/parts.js";
import { reportCards } from "./viewer/report.js";
import { createLinkedViewer } from "./viewer/viewer.js";
import { _ } from "./viewer/words.js";

/** @import { Game } from "./viewer/data.js" */
/** @import { Report } from "./viewer/report.js" */

/**
 * As src/view/page_class.c writes it. Every string is plain text, already translated.
 * @typedef {object} Feedback
 * @property {string} student
 * @property {string} score
 * @property {string} remark Which code was marked, or why none was. It may be empty.
 */

/** @type {{game?: Game, problem: string, feedback: Feedback, report?: Report}} */
const { game, problem, feedback, report } = readPageData();

const scoreCard = html(
  "section",
  { class: "card score" },
  html("h2", {}, html("bdi", {}, feedback.student)),
  html("p", {}, html("strong", {}, feedback.score)),
  feedback.remark && html("p", {}, feedback.remark),
  !report &&
    titled("next", _("Next step"), html("p", {}, _("Ask your teacher how to hand it in."))),
);

document.title = `${feedback.student} · ${game?.title ?? problem} · malpan`;
document.body.append(
  masthead(html("h1", {}, game?.title ?? problem)),
  html(
    "main",
    {},
    scoreCard,
    ...(report ? reportCards(game, report, createLinkedViewer, undefined) : []),
    game && rulesCard(game),
  ),
);
