// "Another problem" on the workbench: its two cards, and how a problem and the code go together.

import { samplePrograms } from "../playground/embedded.js";
import { _, format } from "../viewer/words.js";
import { Activity } from "../workbench/activity.js";
import { LANGUAGES } from "../workbench/draft.js";
import { needsProgram } from "../workbench/needs_program.js";
import { BadBundle } from "./bundle.js";
import { ExamplesCard } from "./examples_card.js";
import { InputsStep } from "./inputs_step.js";
import { OwnProblem } from "./own_problem.js";
import { ANOTHER, hasReference, isBlank, languageOf } from "./problem.js";
import { ReferenceCard } from "./reference_card.js";

/** @import { Engine } from "../playground/engine.js" */
/** @import { Client } from "../workbench/activity.js" */
/** @import { Draft, Version } from "../workbench/draft.js" */
/** @import { Bundle } from "./bundle.js" */

/**
 * @typedef {object} Bench What it needs of the workbench.
 * @property {() => void} onEdit The problem has changed.
 * @property {(action: () => void) => void} turn Does what replaces the problem, and the code with it.
 * @property {() => void} check
 * @property {() => void} cancelCheck
 */

/** @typedef {{title: string, name: string, files: Record<string, string>, code: Version}} Example */

/** What is drawn anew waits for a pause in the typing, since a draft takes some work. */
const TYPING_MILLISECONDS = 150;

export class ProblemDesk {
  #engine;
  #draft;
  #bench;
  #own;
  #sampling;
  /** @type {{examples: ExamplesCard, reference: ReferenceCard} | undefined} */
  #cards;
  #complaint = "";
  /** The examples as they were then. A complaint lasts until they change. */
  #complainedOf = "";
  #timer = 0;
  /** The code as this tab last saw it with the problem. Another tab may have other code for it. */
  #seen;

  /**
   * @param {Engine} engine
   * @param {Draft} draft
   * @param {Client} client
   * @param {Bench} bench
   */
  constructor(engine, draft, client, bench) {
    this.#engine = engine;
    this.#draft = draft;
    this.#bench = bench;
    this.#seen = draft.current;
    this.#own = new OwnProblem(engine, () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#cards && bench.onEdit(), TYPING_MILLISECONDS);
    });
    this.#sampling = new Activity(
      client,
      () => this.refresh(),
      ({ problem }) => this.#own.matches(problem),
    );
  }

  get hasProblems() {
    return !isBlank(this.#own.current) || this.#own.earlier.length > 0;
  }

  /** @param {import("../checker/protocol.js").Materials | undefined} materials */
  matches(materials) {
    return this.#own.matches(materials);
  }

  /**
   * Coming from a game, code of the visitor's is never replaced, and never becomes that of a problem
   * which has other code.
   */
  enter() {
    const [own, draft] = [this.#own, this.#draft];
    const isFromGame = draft.game !== ANOTHER;
    const isForeign = ({ code } = own.current.code) => code !== "" && code !== draft.current.code;
    draft.choose(undefined);
    if (isFromGame && draft.isOwn && isForeign()) {
      own.turnTo(own.earlier.find(({ code }) => code.code === draft.current.code));
    } else if (!draft.isOwn && isForeign()) {
      draft.replace(own.current.code);
    }
    this.#seen = own.current.code.code ? draft.current : own.current.code;
  }

  /** Returns the cards that go above the code and below it. */
  draw() {
    const [engine, own] = [this.#engine, this.#own];
    const examples = new ExamplesCard(engine, own, {
      bringIn: (bundle) => this.bringIn(bundle),
      turnTo: (problem) => this.#turn(() => own.turnTo(problem), true),
    });
    const inputs = new InputsStep(engine, own, this.#sampling, () => this.#sample());
    const reference = new ReferenceCard(engine, own, inputs, this.#bench.check);
    this.#cards = { examples, reference };
    return [examples.element, reference.element];
  }

  close() {
    this.#cards = undefined;
    this.#sampling.drop();
  }

  /** To be called when the code or the problem has changed. */
  refresh() {
    if (!this.#cards) {
      return;
    }
    const code = this.#draft.current;
    if (JSON.stringify(code) !== JSON.stringify(this.#seen)) {
      this.#seen = code;
      this.#own.edit({ code });
    }
    this.#complaint = this.#complainedOf === this.#own.current.examples ? this.#complaint : "";
    this.#cards.examples.refresh(this.#complaint);
    this.#cards.reference.refresh();
  }

  /** @param {string} complaint */
  #complain(complaint) {
    this.#complaint = complaint;
    this.#complainedOf = this.#own.current.examples;
    this.refresh();
    this.#cards?.examples.point();
  }

  /**
   * @param {() => void} action Goes to another problem.
   * @param {boolean} clearsCode If that has none of its own.
   */
  #turn(action, clearsCode) {
    this.#complaint = "";
    this.#sampling.drop();
    this.#bench.turn(() => {
      action();
      const { code } = this.#own.current;
      if (code.code || clearsCode) {
        this.#draft.replace(code);
      }
      this.#seen = code;
    });
  }

  /** @param {Promise<Bundle>} reading */
  async bringIn(reading) {
    try {
      const { title, files, leftOut } = await reading;
      this.#turn(() => this.#own.bringIn(title, files), false);
      if (leftOut.length > 0) {
        this.#complain(format(_("Left out, since they are not text: %s"), leftOut.join(", ")));
      }
    } catch (error) {
      if (!(error instanceof BadBundle)) {
        throw error;
      }
      this.#complain(error.message);
    }
  }

  /**
   * The problems in examples/ whose wrong solutions can be run here.
   * @returns {Example[]}
   */
  examples() {
    const samples = Object.entries(samplePrograms()).map(([path, text = ""]) => ({
      parts: path.split("/"),
      text,
    }));
    const wrong = samples.filter(({ parts }) => parts[2]?.startsWith("wrong."));
    return wrong.flatMap(({ parts: [, name, file], text: code }) => {
      const language = this.#engine.detect(file, "");
      const own = samples.filter(({ parts }) => parts[1] === name && parts[2] !== file);
      const files = Object.fromEntries(own.map(({ parts, text }) => [parts[2], text]));
      const title = `${LANGUAGES[language]} (${name})`;
      const version = { code, name: file, language: "" };
      return needsProgram(language) ? [] : [{ title, name, files, code: version }];
    });
  }

  /** @param {Example} example */
  takeExample({ name, files, code }) {
    this.#turn(() => {
      this.#own.bringIn(name, files);
      this.#own.edit({ code });
    }, true);
  }

  forget() {
    this.#own.forgetAll();
  }

  /** For a check. Nothing, after showing the visitor what is missing or wrong. */
  materials() {
    const own = this.#own;
    this.#sampling.drop();
    if (own.survey.trouble) {
      this.#complain("");
    } else if (own.survey.cases === 0 && !hasReference(own.current)) {
      this.#complain(_("Paste the problem's examples first, and then check again."));
    } else if (own.makesInputs && own.current.maker === "format" && own.sample.trouble) {
      this.refresh();
      this.#cards?.reference.pointAtFormat();
    } else {
      return own.materials;
    }
    return undefined;
  }

  /** What to offer after a pass, if anything. */
  invitation() {
    return hasReference(this.#own.current) ? undefined : this.#cards?.reference.invitation();
  }

  #sample() {
    const language = languageOf(this.#engine, this.#own.current.generator);
    const problem = this.#own.materials;
    this.#bench.cancelCheck();
    this.#sampling.run({ game: "", language, name: "", code: "", problem, wantsInputs: true });
  }
}
