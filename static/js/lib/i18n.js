/**
 * Translation, under the names that `makemessages` looks for. A page in any language but English
 * loads Django's catalogue first, which defines `django`.
 */

/**
 * @typedef {object} Catalogue
 * @property {(text: string) => string} gettext
 * @property {(one: string, many: string, count: number) => string} ngettext
 * @property {(context: string, text: string) => string} pgettext
 */

/** @type {Catalogue} */
const ENGLISH = {
  gettext: (text) => text,
  ngettext: (one, many, count) => (count === 1 ? one : many),
  pgettext: (_, text) => text,
};

export const { gettext, ngettext, pgettext } =
  /** @type {{django?: Catalogue}} */ (globalThis).django ?? ENGLISH;

const language = globalThis.document?.documentElement.lang || "en-GB";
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
 * Fills in a sentence's `%(name)s` placeholders.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export function fill(sentence, values) {
  return sentence.replace(/%\((\w+)\)s/g, (_, name) => {
    const value = values[name];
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
