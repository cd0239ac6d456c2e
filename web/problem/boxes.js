// What the cards of a problem are put together from.

import { html } from "../viewer/dom.js";

/** @import { Attributes } from "../viewer/dom.js" */

/**
 * A box for text that is not prose.
 * @param {Attributes} attributes
 * @param {(text: string) => void} onInput
 */
export function textBox(attributes, onInput) {
  const plain = { spellcheck: "false", autocapitalize: "off", autocomplete: "off", wrap: "off" };
  const box = html("textarea", { ...plain, ...attributes });
  box.addEventListener("input", () => onInput(box.value));
  return box;
}

/**
 * Leaves the cursor where it is, if that is what the visitor has just typed.
 * @param {HTMLTextAreaElement | HTMLInputElement} box
 * @param {string} text
 */
export function showIn(box, text) {
  if (box.value !== text) {
    box.value = text;
  }
}

/**
 * The engine's account of what is wrong, which may point at a column.
 * @param {string} trouble
 */
export function troubleRemark(trouble) {
  return trouble !== "" && html("pre", { class: "remark error", role: "alert" }, trouble);
}
