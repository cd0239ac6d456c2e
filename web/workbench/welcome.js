// What stands in the place of a report until there is one.

import { PROGRAM } from "../checker/program.js";
import { button, html } from "../viewer/dom.js";
import { _ } from "../viewer/words.js";

/**
 * @param {boolean} isGame
 * @param {() => void} [tryExample]
 */
export function welcomeCard(isGame, tryExample) {
  const steps = isGame
    ? _(
        "Choose the problem above, paste your code or drop its file, and press Check or Ctrl+Enter. It is run on hundreds of cases, and you get a small input that it fails on, with the reason where malpan can tell.",
      )
    : _(
        "Paste the examples and your code, and press Check. Add a right solution too, and you get a small input that your code fails on, and the faulty line where malpan can find it. You can also drop a problem's folder or zip here.",
      );
  const languages = PROGRAM
    ? _("Java, Python, C, C++, JavaScript, Kotlin, C# and Go run on this computer's own compilers.")
    : _("Python, C, C++ and JavaScript run here, with nothing to install.");
  return html(
    "section",
    { class: "card welcome" },
    html("h2", {}, _("Passes the examples, and fails the judge?")),
    html("p", {}, steps),
    html("p", { class: "quiet" }, languages),
    tryExample && button(_("Try a wrong example"), tryExample),
  );
}
