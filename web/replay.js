// The page that `malpan replay --html` writes.

import { html } from "./viewer/dom.js";
import { answerLine, masthead, pasteBlock, readPageData, rulesCard } from "./viewer/parts.js";
import { createLinkedViewer } from "./viewer/viewer.js";
import { _ } from "./viewer/words.js";

/** @import { Game, Replay } from "./viewer/data.js" */

/** @type {{game: Game, replay: Replay, input?: string}} */
const { game, replay, input } = readPageData();

document.title = `${game.title} · malpan`;
document.body.append(
  masthead(html("h1", {}, game.title)),
  html(
    "main",
    { class: "narrow" },
    html(
      "section",
      { class: "card" },
      replay.answer && answerLine(replay),
      createLinkedViewer(game, [{ replay }]).element,
    ),
    input && html("section", { class: "card" }, pasteBlock(_("Input"), input)),
    rulesCard(game),
  ),
);
