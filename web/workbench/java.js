// What the page can do for Java, for which a browser has no compiler.

import { strToU8, zipSync } from "fflate";
import { button, html } from "../viewer/dom.js";
import { pasteBlock } from "../viewer/parts.js";
import { _ } from "../viewer/words.js";

/** @import { Engine } from "../playground/engine.js" */
/** @import { Game } from "../viewer/data.js" */

/**
 * @param {Engine} engine
 * @param {Game} game
 */
function downloadTestSet(engine, game) {
  const files = Object.entries(engine.testSet(game.name));
  const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
  const address = URL.createObjectURL(new Blob([zip.slice()], { type: "application/zip" }));
  html("a", { href: address, download: `${game.name}-tests.zip` }).click();
}

/**
 * @param {Engine} engine
 * @param {Game} game
 */
export function javaCard(engine, game) {
  const file = game.twoPlayer ? "Solution.java" : "Main.java";
  return html(
    "section",
    { class: "card java" },
    html("h2", {}, _("Java needs the malpan program")),
    html(
      "p",
      {},
      _(
        "A browser has no Java compiler. The program checks Java as this page does the other languages. On Linux, macOS or Windows with WSL, get malpan's source from where this page came, and run these commands in its folder.",
      ),
    ),
    pasteBlock(_("Commands"), `make\nbuild/malpan check ${game.name} ${file}`),
    html(
      "p",
      {},
      _(
        "Or run your program on the test set yourself. Each NAME.in is an input, and NAME.out its answer. Start with the numbered files.",
      ),
    ),
    button(_("Download the test set"), () => downloadTestSet(engine, game)),
  );
}
