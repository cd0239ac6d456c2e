// What the page can do for the languages that a browser has no compiler for.

import { strToU8, zipSync } from "fflate";
import { button, html } from "../viewer/dom.js";
import { pasteBlock } from "../viewer/parts.js";
import { _, format } from "../viewer/words.js";
import { LANGUAGES } from "./draft.js";

/** @import { Engine } from "../playground/engine.js" */
/** @import { Game } from "../viewer/data.js" */

/**
 * The usual names of a program's file and of a function's.
 * @type {Record<string, [string, string]>}
 */
const FILES = {
  ".java": ["Main.java", "Solution.java"],
  ".kt": ["Main.kt", "Solution.kt"],
  ".cs": ["Program.cs", "Solution.cs"],
  ".go": ["main.go", "solution.go"],
};

/** @param {string} language */
export function needsProgram(language) {
  return language in FILES;
}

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
 * @param {string} language
 */
export function needsProgramCard(engine, game, language) {
  const file = FILES[language][game.twoPlayer ? 1 : 0];
  return html(
    "section",
    { class: "card needs-program" },
    html("h2", {}, format(_("%s needs the malpan program"), LANGUAGES[language])),
    html(
      "p",
      {},
      _(
        "A browser has no compiler for this language. The program checks it as this page does the others. On Windows, get malpan's zip from where this page came, and unpack it. Type cmd in the folder's address bar, and run this.",
      ),
    ),
    pasteBlock(_("Command"), `malpan check ${game.name} ${file}`),
    html("p", {}, _("On Linux or macOS, get the source, and run these in its folder.")),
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
