// Small controls that several parts of the playground use.

import { html } from "../viewer/dom.js";

/** @import { Attributes, Child } from "../viewer/dom.js" */

/**
 * A row of options of which one is chosen. They are radio buttons underneath, for the keyboard.
 * @template {string} Value
 * @param {string} name Also the group's class.
 * @param {string} title
 * @param {[Value, ...Child[]][]} options Each value, and then its label.
 * @param {Value} chosen
 * @param {(value: Value) => void} onChange
 */
export function chooser(name, title, options, chosen, onChange) {
  const labels = options.map(([value, ...label]) => {
    const radio = html("input", { type: "radio", name, value, checked: value === chosen });
    radio.addEventListener("change", () => onChange(value));
    return html("label", {}, radio, html("span", {}, ...label));
  });
  return html(
    "div",
    { class: `chooser ${name}`, role: "radiogroup", "aria-label": title },
    ...labels,
  );
}

/**
 * Dims a button but leaves it the focus, which a disabled one would lose.
 * @param {HTMLElement} control
 * @param {boolean} available
 */
export function setAvailable(control, available) {
  control.setAttribute("aria-disabled", String(!available));
}

/**
 * A list from which something is picked, and which then shows its title again.
 * @template {{title: string}} Item
 * @param {string} title
 * @param {Item[]} items
 * @param {(item: Item) => void} onPick
 */
export function menu(title, items, onPick) {
  const list = html(
    "select",
    { "aria-label": title },
    html("option", { value: "", hidden: true }, title),
    ...items.map((item) => html("option", {}, item.title)),
  );
  list.addEventListener("change", () => onPick(items[list.selectedIndex - 1]));
  // Until then, the arrow keys go on from the last choice.
  list.addEventListener("blur", () => (list.selectedIndex = 0));
  return list;
}

/**
 * A hidden control which, when it is clicked, asks for files.
 * @param {Attributes} attributes
 * @param {(files: File[]) => unknown} onPick There is at least one.
 */
export function picker(attributes, onPick) {
  const input = html("input", { type: "file", hidden: true, ...attributes });
  input.addEventListener("change", async () => {
    if (input.files?.length) {
      await onPick([...input.files]);
    }
    input.value = "";
  });
  return input;
}

/**
 * Brings a result into view, unless the visitor has gone away from where they asked for it.
 * @param {Element | null} source
 * @param {Element | null} result
 */
export function revealAfter(source, result) {
  const { top = 0, bottom = 0 } = source?.getBoundingClientRect() ?? {};
  if (bottom > 0 && top < innerHeight) {
    result?.scrollIntoView({ block: "nearest" });
  }
}

/** @type {Record<string, {row: number, column: number} | undefined>} */
export const ARROW_STEPS = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};
