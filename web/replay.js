// The page that `malpan replay --html` writes, and with a tree in place of the replay, `analyze --html`.

import { readPosition } from "./viewer/data.js";
import { html } from "./viewer/dom.js";
import { answerLine, masthead, pasteBlock, readPageData, rulesCard } from "./viewer/parts.js";
import { Tree } from "./viewer/tree.js";
import { createLinkedViewer } from "./viewer/viewer.js";
import { _ } from "./viewer/words.js";

/** @import { Branching, Game, JsonPosition, Replay } from "./viewer/data.js" */

/** @type {{game: Game, input?: string} & ({replay: Replay} | {tree: Branching, start: JsonPosition})} */
const data = readPageData();
const { game, input } = data;
const contents =
  "tree" in data
    ? [
        answerLine({ ...data.tree, answer: String(data.tree.length) }),
        new Tree(game, readPosition(game, data.start), data.tree).element,
      ]
    : [data.replay.answer && answerLine(data.replay), createLinkedViewer(game, [data]).element];

document.title = `${game.title} · malpan`;
document.body.append(
  masthead(html("h1", {}, game.title)),
  html(
    "main",
    { class: "narrow" },
    html("section", { class: "card" }, ...contents),
    input && html("section", { class: "card" }, pasteBlock(_("Input"), input)),
    rulesCard(game),
  ),
);
