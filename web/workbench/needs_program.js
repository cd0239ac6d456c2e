// What the page can do for the languages that a browser has no compiler for.

import { PROGRAM } from "../checker/program.js";
import { downloadZip } from "../problem/bundle.js";
import { button, embedded, html } from "../viewer/dom.js";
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
  return !PROGRAM && language in FILES;
}

/**
 * @param {Engine} engine
 * @param {Game} game
 * @param {string} language
 */
function otherWays(engine, game, language) {
  const file = FILES[language][game.twoPlayer ? 1 : 0];
  return [
    pasteBlock(_("Or, in a terminal"), `malpan check ${game.name} ${file}`),
    html(
      "p",
      {},
      _(
        "Or run your program on the test set yourself. Each NAME.in is an input, and NAME.out its answer. Start with the numbered files.",
      ),
    ),
    button(_("Download the test set"), () =>
      downloadZip(`${game.name}-tests`, engine.testSet(game.name)),
    ),
  ];
}

/**
 * @param {Engine} engine
 * @param {Game | undefined} game None, for another problem.
 * @param {string} language
 */
export function needsProgramCard(engine, game, language) {
  const download = embedded("download");
  return html(
    "section",
    { class: "card needs-program" },
    html("h2", {}, format(_("%s needs the malpan program"), LANGUAGES[language])),
    html(
      "p",
      {},
      _(
        "A browser has no compiler for this language. On Windows, get malpan's zip from where this page came, unpack it, and double-click malpan.exe. This same page opens, and checks with your own compiler, such as Eclipse's or IntelliJ's.",
      ),
    ),
    download && html("p", {}, html("a", { href: download }, _("Download malpan for Windows"))),
    !game && html("p", {}, _("To take this problem along, save it as a zip, and drop that there.")),
    pasteBlock(_("On Linux or macOS, in the folder of its source"), "make web\nbuild/malpan open"),
    ...(game ? otherWays(engine, game, language) : []),
  );
}
