/**
 * Translation, under the names that `makemessages` looks for. A page in any language but English
 * first loads a script that defines `catalogue`, from `core/catalogues/compiling.py`.
 */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string[]>} forms By their English, after any context and a \x04.
 * @property {(count: number) => number | boolean} plural Which form a count takes.
 * @typedef {Record<string, string | number>} Values
 */

const { catalogue } = /** @type {{catalogue?: Catalogue}} */ (globalThis);

/** With any `values` filled in. @type {(text: string, values?: Values) => string} */
export function gettext(text, values = {}) {
  return fill(catalogue?.forms[text]?.[0] ?? text, values);
}

/**
 * With its `%(count)s` filled in, and any other `values`.
 * @type {(one: string, many: string, count: number, values?: Values) => string}
 */
export function ngettext(one, many, count, values) {
  const form = catalogue?.forms[one]?.[Number(catalogue.plural(count))];
  return fill(form ?? (count === 1 ? one : many), { count, ...values });
}

/** @type {(context: string, text: string) => string} */
export function pgettext(context, text) {
  return catalogue?.forms[`${context}\x04${text}`]?.[0] ?? text;
}

export const language = globalThis.document?.documentElement.lang || "en-GB";
const numbers = new Intl.NumberFormat(language, { useGrouping: false });

/**
 * A number in the page's language.
 * @param {number} value
 */
export function numeral(value) {
  // Adding 0 turns -0, which Intl would show with its sign, into 0.
  return numbers.format(value + 0);
}

/**
 * Fills in a sentence's `%(name)s` placeholders, and leaves any that has no value.
 * @param {string} sentence
 * @param {Values} values
 */
export function fill(sentence, values) {
  return sentence.replace(/%\((\w+)\)s/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? numeral(value) : value;
  });
}

/**
 * `a, b, c`
 * @param {string[]} items
 */
export function commaList(items) {
  // The "unit" type would leave out the commas in Russian.
  return new Intl.ListFormat(language, { type: "conjunction", style: "narrow" }).format(items);
}

/**
 * `a, b and c`
 * @param {string[]} items
 */
export function andList(items) {
  return new Intl.ListFormat(language, { type: "conjunction" }).format(items);
}

/**
 * Whole sentences, one after another. Any that is empty or false is left out.
 * @param {...(string | false | null)} parts
 */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

/** The page's path, without the language that a public page's may start with. */
export function plainPath() {
  return location.pathname.replace(/^\/[a-z]{2}(?=\/)/, "");
}
