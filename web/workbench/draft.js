// The visitor's code. There is one text, which no change of game or language touches unless it is
// still one of the page's own. Whatever replaces it sets it aside, and all of that is stored: for this
// tab, and in one record that all tabs add to.

import { samplePrograms } from "../playground/embedded.js";
import { load, save } from "../playground/storage.js";
import { ANOTHER } from "../problem/problem.js";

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
const SAMPLES = samplePrograms();

/** @param {Version} version */
function isVisitors({ code }) {
  return code.trim() !== "" && !Object.values(SAMPLES).includes(code);
}

/**
 * @param {Version[]} versions
 * @param {Version[]} others
 */
function without(versions, others) {
  const codes = new Set(others.map(({ code }) => code));
  return versions.filter(({ code }) => !codes.has(code));
}

/**
 * The code of every tab, open or closed. The last is the newest.
 * @returns {Version[]}
 */
function loadShared() {
  const stored = load("localStorage", KEY);
  return stored ? [...stored.setAside, stored.current].filter(isVisitors) : [];
}

/**
 * @param {Game | undefined} game Another problem has none.
 * @param {string} language
 */
function templateOf(game, language) {
  return (game && SAMPLES[`templates/${game.twoPlayer ? "function" : "program"}${language}`]) ?? "";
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
  /** Whether it would outlast this tab. */
  isStored = true;
  #engine;
  /** @type {Version[]} What this tab last stored, if it was new then. The next edit takes its place. */
  #typed = [];

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    // Two tabs may hold different code, and each keeps its own. A new one gets the last typed.
    const stored = load("sessionStorage", KEY) ?? load("localStorage", KEY);
    this.current = stored?.current ?? this.current;
    this.setAside = stored?.setAside ?? [];
    this.game = stored?.game ?? "";
    save("sessionStorage", KEY, this.#record);
    addEventListener("pagehide", () => this.#leave());
  }

  /** This tab may have started with code that the tab where it was typed has changed since. */
  #leave() {
    const stored = load("localStorage", KEY);
    const missing = without([this.current].filter(isVisitors), loadShared());
    if (stored && missing.length > 0) {
      save("localStorage", KEY, { ...stored, setAside: [...stored.setAside, ...missing] });
    }
  }

  get #record() {
    return { current: this.current, setAside: this.setAside, game: this.game };
  }

  #store() {
    const [shared, current] = [without(loadShared(), this.#typed), [this.current]];
    const setAside = without([...shared, ...without(this.setAside, shared)], current);
    this.#save(setAside);
    if (this.isStored) {
      this.#typed = without(current, shared);
    }
  }

  /** @param {Version[]} setAside That of all tabs. */
  #save(setAside) {
    save("sessionStorage", KEY, this.#record);
    this.isStored = save("localStorage", KEY, { ...this.#record, setAside });
  }

  /** What has been set aside here, and then what only other tabs have. */
  get earlier() {
    const known = [...this.setAside, this.current, ...this.#typed];
    return [...this.setAside, ...without(loadShared(), known)];
  }

  get isOwn() {
    return isVisitors(this.current);
  }

  /**
   * Whether a paste is meant to take the place of all the code, wherever the cursor is. One line may
   * be a whole program, or the mending of an example.
   * @param {string} pasted
   */
  givesWayTo(pasted) {
    const [{ code, name }, text] = [this.current, pasted.trim()];
    return !this.isOwn && !code.includes(text) && (name === "" || text.includes("\n"));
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
    const all = [...without(this.earlier, [this.current]), this.current];
    this.setAside = without(all.filter(isVisitors), [version]);
    this.current = version;
    this.#store();
  }

  /** The code on show goes to the far end, so that doing this again and again comes to each. */
  bringBack() {
    this.setAside = this.earlier;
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
   * @param {Game | undefined} game None, for another problem.
   * @param {string} [language] As in a Version.
   */
  choose(game, language = this.current.language) {
    const before = this.language;
    const name = game?.name ?? ANOTHER;
    const isChange = name !== this.game || language !== this.current.language;
    this.game = name;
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
    this.setAside = this.#typed = [];
    this.#save([]);
  }
}
