// The slider, the buttons and the keys that go through a replay.

import { button, clamp, fill, html, setAttributes, svg } from "./dom.js";
import { _, format } from "./words.js";

/** @import { Moment, Timeline } from "./timeline.js" */

/**
 * @typedef {object} Settings
 * @property {number} [marked] A step to mark on the slider.
 * @property {{speed: number}} [preferences] Read, and kept up to date.
 * @property {(moment: Moment) => void} [onMoment] Told where the visitor has gone, and now and then
 *   how far it has played.
 * @property {boolean} [inReport] Space, Home and End scroll the page, until the visitor is in its card.
 */

const MOVE_MILLISECONDS = 700;
/** Browsers refuse to change the address much more often. */
const TELLING_MILLISECONDS = 500;
const SPEEDS = [0.5, 1, 2, 4, 16, 64, 256];

const ICONS = {
  first: "M6 6v12M18 6l-8 6 8 6z",
  previous: "M15 6l-6 6 6 6",
  play: "M8 5.5v13l11-6.5z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M6 6l8 6-8 6z",
};

/** @param {keyof typeof ICONS} name */
function icon(name) {
  const attributes = { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => void} action
 */
function iconButton(name, label, action) {
  return button(icon(name), action, { class: "round", title: label, "aria-label": label });
}

/** @param {EventTarget | null} target */
export function isTypedIn(target) {
  const fields = "textarea, select, input:not([type=range]), [contenteditable]";
  return target instanceof Element && target.matches(fields);
}

/**
 * Whether the focused element has a use of its own for the key.
 * @param {KeyboardEvent} event
 */
function belongsToTarget({ target, key }) {
  const takers = key === " " ? "button, summary" : "pre";
  return isTypedIn(target) || (target instanceof Element && target.matches(takers));
}

export class Controls {
  step = 0;
  #timeline;
  #onChange;
  #onMoment;
  #hasScrollKeys;
  #slider;
  #turnField = html("input", { type: "number", min: 0, inputmode: "numeric" });
  #counter = html("span", { class: "counter" });
  #playButton = iconButton("play", _("Play"), () => this.#toggle());
  #speed = html("select", { title: _("Speed"), "aria-label": _("Speed") });
  /** The animation frame that is awaited while playing, or 0. */
  #frame = 0;
  #listening = new AbortController();

  /**
   * @param {Timeline} timeline The longest of those on show.
   * @param {(step: number, milliseconds: number, playing: boolean) => void} onChange
   *   Draws a step, with an animation of that length.
   * @param {string} turnName What the game calls a turn.
   * @param {Settings} settings
   */
  constructor(timeline, onChange, turnName, settings) {
    const { marked, preferences = { speed: 1 }, onMoment, inReport } = settings;
    this.#onMoment = onMoment;
    this.#hasScrollKeys = !inReport;
    this.#timeline = timeline;
    this.#onChange = onChange;
    this.#slider = html("input", {
      type: "range",
      min: 0,
      max: timeline.length,
      "aria-label": _("Position in the game"),
    });
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    this.#playButton.classList.add("primary");
    fill(
      this.#speed,
      ...SPEEDS.map((speed) =>
        html("option", { value: speed, selected: speed === preferences.speed }, `${speed}×`),
      ),
    );
    this.#speed.addEventListener("change", () => (preferences.speed = Number(this.#speed.value)));
    this.#turnField.max = String(timeline.turn(timeline.length));
    this.#turnField.addEventListener("focus", () => {
      this.#pause();
      this.#turnField.select();
    });
    const goToTurn = () =>
      this.go(this.#turnField.value ? timeline.stepAt({ turn: this.#turnField.value }) : this.step);
    this.#turnField.addEventListener("change", goToTurn);
    // The number that is shown already is no change, though its turn may not be over.
    this.#turnField.addEventListener("keydown", ({ key }) => key === "Enter" && goToTurn());
    this.#turnField.addEventListener(
      "keyup",
      ({ key }) => key === "Enter" && this.#turnField.blur(),
    );
    const mark =
      marked !== undefined &&
      html("span", {
        class: "step-mark",
        style: `--at: ${marked / Math.max(timeline.length, 1)}`,
      });
    this.element = html(
      "div",
      { class: "controls" },
      html(
        "div",
        { class: "seek" },
        html("div", { class: "track" }, mark, this.#slider),
        html("label", { class: "go-to" }, turnName, this.#turnField),
      ),
      this.#counter,
      html(
        "div",
        { class: "buttons" },
        iconButton("first", _("Go to the start"), () => this.go(0)),
        iconButton("previous", _("Previous move"), () => this.go(this.step - 1)),
        this.#playButton,
        iconButton("next", _("Next move"), () => this.go(this.step + 1)),
        iconButton("last", _("Go to the end"), () => this.go(timeline.length)),
      ),
      this.#speed,
    );
    const { signal } = this.#listening;
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    /** @param {Event} event */
    const follow = ({ target }) => {
      const card = this.element.closest(".card");
      this.#hasScrollKeys = target instanceof Node && Boolean(card?.contains(target));
      card?.classList.toggle("entered", this.#hasScrollKeys);
    };
    for (const type of inReport ? ["pointerdown", "focusin"] : []) {
      document.addEventListener(type, follow, { signal });
    }
  }

  /**
   * Pauses, and shows the position after `step` moves.
   * @param {number} step
   */
  go(step) {
    this.#setFrame(0);
    this.show(step, MOVE_MILLISECONDS / 2.5);
    this.tellMoment();
  }

  tellMoment() {
    this.#onMoment?.(this.#timeline.momentAt(this.step));
  }

  #pause() {
    this.#setFrame(0);
    this.tellMoment();
  }

  /** Stops playing and listening, for good. */
  close() {
    this.#setFrame(0);
    this.#listening.abort();
  }

  /**
   * @param {number} step
   * @param {number} milliseconds
   */
  show(step, milliseconds = 0) {
    const { length } = this.#timeline;
    const target = clamp(step, 0, length);
    const adjacent = Math.abs(target - this.step) === 1;
    this.step = target;
    this.#slider.valueAsNumber = target;
    this.#turnField.valueAsNumber = this.#timeline.turn(target);
    this.#slider.style.setProperty("--at", String(target / Math.max(length, 1)));
    fill(this.#counter, html("span", {}, `${target} /`), ` ${length}`);
    this.#slider.setAttribute("aria-valuetext", format(_("Move %1$s of %2$s"), target, length));
    this.#onChange(target, adjacent ? milliseconds : 0, this.#frame !== 0);
  }

  /** @param {number} frame */
  #setFrame(frame) {
    cancelAnimationFrame(this.#frame);
    if (!frame !== !this.#frame) {
      const label = frame ? _("Pause") : _("Play");
      fill(this.#playButton, icon(frame ? "pause" : "play"));
      setAttributes(this.#playButton, { title: label, "aria-label": label });
    }
    this.#frame = frame;
  }

  #toggle() {
    if (this.#frame) {
      this.#pause();
      return;
    }
    const rewound = this.step === this.#timeline.length;
    if (rewound) {
      this.go(0);
    }
    let due = rewound ? 0.5 : 1;
    let before = performance.now();
    let told = before;
    const tick = () => {
      const now = performance.now();
      const interval = MOVE_MILLISECONDS / Number(this.#speed.value);
      // A hidden tab gets no frames, and must not leap ahead when it is shown again.
      due += Math.min(now - before, 100) / interval;
      before = now;
      const moves = Math.floor(due);
      due -= moves;
      this.#setFrame(this.step + moves < this.#timeline.length ? requestAnimationFrame(tick) : 0);
      if (moves) {
        this.show(this.step + moves, interval > 80 ? interval * 0.55 : 0);
      }
      if (!this.#frame || (moves && now > told + TELLING_MILLISECONDS)) {
        told = now;
        this.tellMoment();
      }
    };
    tick();
  }

  /**
   * The nearest step, forwards or back, at which a turn is over.
   * @param {1 | -1} way
   */
  #turnBoundary(way) {
    const timeline = this.#timeline;
    let step = this.step + way;
    while (step > 0 && step < timeline.length && timeline.turn(step) === timeline.turn(step + 1)) {
      step += way;
    }
    return step;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowLeft: () => this.go(event.shiftKey ? this.#turnBoundary(-1) : this.step - 1),
      ArrowRight: () => this.go(event.shiftKey ? this.#turnBoundary(1) : this.step + 1),
      ...(this.#hasScrollKeys && {
        Home: () => this.go(0),
        End: () => this.go(this.#timeline.length),
        " ": () => this.#toggle(),
      }),
    };
    const action = actions[event.key];
    if (action && !event.altKey && !event.ctrlKey && !event.metaKey && !belongsToTarget(event)) {
      event.preventDefault();
      action();
    }
  }
}

/** @param {boolean} hasTurns Whether a turn is more than one move. */
export function keyHelp(hasTurns) {
  /** @type {(label: string, ...keys: string[]) => HTMLElement} */
  const entry = (label, ...keys) =>
    html("li", {}, ...keys.map((key) => html("kbd", {}, key)), label);
  return html(
    "ul",
    { class: "keys" },
    entry(_("One move"), "←", "→"),
    hasTurns && entry(_("One turn"), "Shift", "←", "→"),
    entry(_("Play or pause"), "Space"),
  );
}
