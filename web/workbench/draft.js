// The visitor's code. There is one text, which no change of game or language touches unless it is
// still one of the page's own. Whatever replaces it sets it aside, and all of that is stored.

import { samplePrograms } from "../playground/embedded.js";
import { load, save } from "../playground/storage.js";

/** @import { Game } from "../viewer/data.js" */
/** @import { Engine } from "../playground/engine.js" */

/**
 * @typedef {object} Version
 * @property {string} code
 * @property {string} name Of the file that it came from, or "".
 * @property {string} language The one that was chosen, or "" to go by the name or the code.
 */

/** By the first ending of their files, as the engine knows them. @type {Record<string, string>} */
export const LANGUAGES = {
  ".py": "Python",
  ".cpp": "C++",
  ".c": "C",
  ".js": "JavaScript",
  ".java": "Java",
  ".kt": "Kotlin",
  ".cs": "C#",
  ".go": "Go",
};
/** The program's limit too. */
export const MOST_BYTES = 1 << 20;

const KEY = "malpan-code";
const MOST_SET_ASIDE = 10;
const SAMPLES = samplePrograms();

/**
 * @param {Game} game
 * @param {string} language
 */
function templateOf(game, language) {
  return SAMPLES[`templates/${game.twoPlayer ? "function" : "program"}${language}`] ?? "";
}

/**
 * Programs with a mistake in them, first the one that needs nothing loaded.
 * @param {Game} game
 * @returns {Version[]}
 */
export function wrongExamplesOf(game) {
  return [".js", ".py", ".cpp"].flatMap((language) => {
    const code = SAMPLES[`wrong/${game.name}${language}`];
    return code ? [{ code, name: `${game.name}${language}`, language: "" }] : [];
  });
}

export class Draft {
  /** @type {Version} */
  current = { code: "", name: "", language: "" };
  /** @type {Version[]} The last is the newest. */
  setAside = [];
  /** The game that it was last shown with. */
  game = "";
  isStored = true;
  #engine;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    // Two tabs may hold different code, and each keeps its own. A new one gets the last typed.
    const stored = load("sessionStorage", KEY) ?? load("localStorage", KEY);
    this.current = stored?.current ?? this.current;
    this.setAside = stored?.setAside ?? [];
    this.game = stored?.game ?? "";
    save("sessionStorage", KEY, this.#record);
  }

  get #record() {
    return { current: this.current, setAside: this.setAside, game: this.game };
  }

  #store() {
    const inTab = save("sessionStorage", KEY, this.#record);
    this.isStored = save("localStorage", KEY, this.#record) || inTab;
  }

  get isOwn() {
    const { code } = this.current;
    return code.trim() !== "" && !Object.values(SAMPLES).includes(code);
  }

  /** What the name or the code suggests. */
  get detected() {
    const { name, code } = this.current;
    return this.#engine.detect(name, "") || this.#engine.detect("", code) || ".py";
  }

  get language() {
    return this.current.language || this.detected;
  }

  get fileName() {
    const { name } = this.current;
    return this.#engine.detect(name, "") === this.language ? name : `solution${this.language}`;
  }

  /**
   * @param {string} code
   * @param {boolean} isAllNew Nothing is left of the text before.
   */
  edit(code, isAllNew) {
    if (isAllNew) {
      // The language that was chosen for a template says little about what is pasted over it,
      // though only the visitor can tell C from C++.
      const [chosen, detected] = [this.current.language, this.#engine.detect("", code)];
      const fits =
        !detected ||
        chosen === detected ||
        [chosen, detected].every((each) => [".c", ".cpp"].includes(each));
      this.replace({ code, name: "", language: fits ? this.current.language : "" });
    } else {
      this.current = { ...this.current, code };
      this.#store();
    }
  }

  /** @param {Version} version */
  replace(version) {
    const others = this.setAside.filter(
      ({ code }) => ![version.code, this.current.code].includes(code),
    );
    const keeps = this.isOwn && version.code !== this.current.code;
    this.setAside = [...others, ...(keeps ? [this.current] : [])].slice(-MOST_SET_ASIDE);
    this.current = version;
    this.#store();
  }

  /** The code on show goes to the far end, so that doing this again and again comes to each. */
  bringBack() {
    const version = this.setAside.pop();
    if (version) {
      this.setAside.unshift(...(this.isOwn ? [this.current] : []));
      this.current = version;
      this.#store();
    }
  }

  /** @param {Game} game */
  useTemplate(game) {
    const code = templateOf(game, this.language);
    this.replace({ code, name: "", language: this.current.language });
  }

  /**
   * @param {Game} game
   * @param {string} [language] As in a Version.
   */
  choose(game, language = this.current.language) {
    const before = this.language;
    const isChange = game.name !== this.game || language !== this.current.language;
    this.game = game.name;
    this.current = { ...this.current, language };
    if (!this.isOwn && (isChange || !this.current.code)) {
      this.current = { code: templateOf(game, language || before), name: "", language };
    }
    if (isChange && this.isOwn) {
      this.#store();
    } else {
      save("sessionStorage", KEY, this.#record);
    }
  }

  /** For a borrowed machine. */
  forget() {
    this.current = { code: "", name: "", language: "" };
    this.setAside = [];
    this.#store();
  }
}
