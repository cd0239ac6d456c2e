// What every page is put together from, besides the viewer.

import { button, embedded, html, releaseFocusAfterPointer, svg } from "./dom.js";
import { _, useTranslator } from "./words.js";

/** @import { Game, Replay } from "./data.js" */
/** @import { Child } from "./dom.js" */

/** Reads what src/view/page.c put in the page, and starts to speak its language. */
export function readPageData() {
  const data = JSON.parse(embedded("data"));
  useTranslator((english) => data.words[english] ?? english);
  releaseFocusAfterPointer();
  return data;
}

/** @param {...Child} rest */
export function masthead(...rest) {
  /** @type {(y: number, kind: string) => SVGElement} */
  const bar = (y, kind) => svg("rect", { class: kind, x: 2, y, width: 20, height: 6, rx: 2.5 });
  const logo = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    bar(2, "top"),
    bar(9, ""),
    bar(16, ""),
  );
  return html(
    "header",
    { class: "masthead" },
    html("span", { class: "brand" }, logo, "malpan"),
    ...rest,
  );
}

/** @param {Pick<Replay, "answer" | "outcome">} replay */
export function answerLine(replay) {
  return html(
    "p",
    { class: "answer" },
    html("span", { class: "label" }, _("Answer")),
    html("strong", {}, replay.answer),
    html("span", { class: "outcome" }, replay.outcome),
  );
}

/**
 * Text with its spacing kept, and its control characters shown as symbols.
 * @param {string} text
 */
export function verbatim(text) {
  const visible = text
    .replace(/\r?\n$/, "")
    .replace(/\r\n/g, "\n")
    .replace(/(?![\t\n])[^ -\u{10ffff}]/gu, (control) =>
      String.fromCharCode(0x2400 + control.charCodeAt(0)),
    );
  return html("pre", { tabindex: 0 }, visible);
}

/**
 * @param {string} label
 * @param {() => string} text
 */
export function copyButton(label, text) {
  const copy = async () => {
    let copied = true;
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      copied = copyBySelection(text());
      element.focus();
    }
    // It keeps its width, so that its neighbours stay where they are.
    element.style.minWidth = `${element.offsetWidth}px`;
    element.textContent = copied ? _("Copied") : _("Could not copy");
    setTimeout(() => (element.textContent = label), 1600);
  };
  const element = button(label, copy, { class: "small", "aria-live": "polite" });
  return element;
}

/**
 * A page served over plain HTTP has no navigator.clipboard.
 * @param {string} text
 */
function copyBySelection(text) {
  const field = html("textarea", { class: "unseen" }, text);
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

/**
 * @param {string} kind Its class.
 * @param {string} title
 * @param {...Child} contents
 */
export function titled(kind, title, ...contents) {
  const heading = html("div", { class: "heading" }, html("h3", {}, title));
  return html("div", { class: `block ${kind}` }, heading, ...contents);
}

/**
 * A heading over text that is there to be pasted.
 * @param {string} title
 * @param {string} text
 */
export function pasteBlock(title, text) {
  const block = titled("", title, verbatim(text));
  block.firstElementChild?.append(copyButton(_("Copy"), () => text));
  return block;
}

/** @param {Game} game */
export function rulesCard(game) {
  // A paragraph with line breaks is a table or an example, laid out already.
  const paragraphs = game.rules.map((rule) =>
    rule.includes("\n") ? verbatim(rule) : html("p", {}, rule),
  );
  return html("details", { class: "card rules" }, html("summary", {}, _("Rules")), ...paragraphs);
}
