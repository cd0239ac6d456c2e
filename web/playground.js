// Starts the playground: the engine first, since it has the words as well as the rules.

import { fill, html, releaseFocusAfterPointer } from "./viewer/dom.js";
import { useTranslator } from "./viewer/words.js";
import { engineCodes } from "./playground/embedded.js";
import { Engine } from "./playground/engine.js";
import { Playground } from "./playground/playground.js";

/** @import { Language } from "./playground/engine.js" */

const LANGUAGE_KEY = "malpan-language";

/**
 * The language last picked here, or else the first of the browser's that malpan speaks.
 * @returns {Language}
 */
function preferredLanguage() {
  const wishes = navigator.languages.map((tag) => tag.split("-")[0]);
  try {
    wishes.unshift(localStorage.getItem(LANGUAGE_KEY) ?? "");
  } catch {
    // Storage is switched off.
  }
  return wishes.find((wish) => wish === "en" || wish === "ko") ?? "en";
}

/** @param {Language} language */
function rememberLanguage(language) {
  try {
    localStorage.setItem(LANGUAGE_KEY, language);
  } catch {
    // The choice then lasts until the page is closed.
  }
}

async function startEngine() {
  const codes = engineCodes();
  return { codes, engine: await Engine.start(codes.whole) };
}

startEngine().then(
  ({ engine, codes }) => {
    useTranslator((english) => engine.translate(english));
    releaseFocusAfterPointer();
    const playground = new Playground(engine, codes, rememberLanguage);
    playground.open(location.href, preferredLanguage());
    // By the time that the event comes, the end of a search may have put the old address back.
    addEventListener("hashchange", (event) => playground.open(event.newURL));
  },
  // Without the engine there is no catalogue, so this is in both languages.
  (error) =>
    fill(
      document.body,
      html(
        "p",
        { role: "alert" },
        `malpan needs WebAssembly. WebAssembly가 필요합니다. (${error})`,
      ),
    ),
);
