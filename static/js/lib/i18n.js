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

/**
 * Fills in a sentence's `%(name)s` placeholders.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export function fill(sentence, values) {
  return sentence.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
}
