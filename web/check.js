// The page that `malpan check --html` writes.

import { html } from "./viewer/dom.js";
import { masthead, pasteBlock, readPageData, rulesCard } from "./viewer/parts.js";
import { reportCards } from "./viewer/report.js";
import { createLinkedViewer } from "./viewer/viewer.js";
import { _ } from "./viewer/words.js";

/** @type {{game?: import("./viewer/data.js").Game, problem: string, report: import("./viewer/report.js").Report}} */
const { game, problem, report } = readPageData();
const again = pasteBlock(_("To run it again"), report.reproduce ?? "");

document.title = [report.verdict, report.solution, "malpan"].filter(Boolean).join(" · ");
document.body.append(
  masthead(html("h1", {}, game?.title ?? problem)),
  html(
    "main",
    {},
    ...reportCards(game, report, createLinkedViewer, again),
    game && rulesCard(game),
  ),
);
