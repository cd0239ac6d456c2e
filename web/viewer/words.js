// The page's language. Every translation comes from the program's own catalogue.

/** @type {(english: string) => string} */
let translator = (english) => english;

/** @param {(english: string) => string} chosen */
export function useTranslator(chosen) {
  translator = chosen;
}

/**
 * Translates a literal, and marks it for the catalogue.
 * @param {string} english
 */
export function _(english) {
  return translator(english);
}

/**
 * As much of printf as the messages use: %s and %lld, in order or numbered as in %2$s.
 * @param {string} template
 * @param {...(string | number)} values
 */
export function format(template, ...values) {
  let next = 0;
  return template.replace(/%(?:(\d+)\$)?(?:s|lld)/g, (_whole, number) =>
    String(values[number ? number - 1 : next++]),
  );
}
