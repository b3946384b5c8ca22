/** The names of cards and piles, and the phrases that every shape of game uses. */

import { commaList, fill, gettext, ngettext, numeral, pgettext } from "../lib/i18n.js";
import { isKnown } from "./cards.js";

/** @import {Card, Held, Piles, Snapshot, Tables} from "./types.js" */

/** @type {Record<string, string>} */
const RANKS = {
  A: pgettext("rank", "Ace"),
  T: numeral(10),
  J: pgettext("rank", "Jack"),
  Q: pgettext("rank", "Queen"),
  K: pgettext("rank", "King"),
};
/** @type {Record<string, string>} */
const SUITS = {
  S: gettext("%(rank)s of spades"),
  H: gettext("%(rank)s of hearts"),
  D: gettext("%(rank)s of diamonds"),
  C: gettext("%(rank)s of clubs"),
};

/**
 * The piles that a game has at most one of: the `title` that starts a sentence, and the forms for
 * the ends of a move, which some languages inflect.
 * @type {Record<string, {title: string, from: string, to: string}>}
 */
export const SINGLE_PILES = {
  stock: {
    title: gettext("The stock"),
    from: pgettext("moved from", "the stock"),
    to: pgettext("moved to", "the stock"),
  },
  waste: {
    title: gettext("The waste"),
    from: pgettext("moved from", "the waste"),
    to: pgettext("moved to", "the waste"),
  },
  web: {
    title: gettext("The Web"),
    from: pgettext("moved from", "the Web"),
    to: pgettext("moved to", "the Web"),
  },
  done: {
    title: gettext("The discards"),
    from: pgettext("moved from", "the discards"),
    to: pgettext("moved to", "the discards"),
  },
};

/** @param {Card | undefined} card */
export function cardName(card) {
  if (!isKnown(card)) return gettext("a card turning over");
  const [rank, suit] = card;
  return fill(SUITS[suit], { rank: RANKS[rank] ?? Number(rank) });
}

/**
 * @param {Piles} piles
 * @param {Held} held
 */
export function heldName(piles, held) {
  const card = cardName(piles[held.pile].at(-held.count));
  const count = held.count - 1;
  if (!count) return card;
  return ngettext(
    "%(card)s and %(count)s card on it",
    "%(card)s and %(count)s cards on it",
    count,
    { card },
  );
}

/**
 * A pile's last card, or that it has none.
 * @param {Card[]} cards
 */
export function topName(cards) {
  return cards.length ? cardName(cards.at(-1)) : pgettext("pile", "empty");
}

/**
 * @param {string} pile Its title.
 * @param {string} contents
 */
export function labelled(pile, contents) {
  // Translators: a screen reader's label for a pile, such as "Column 3: 9 of spades".
  return gettext("%(pile)s: %(contents)s", { pile, contents });
}

/**
 * @param {string} pile Its title.
 * @param {Card | undefined} card
 */
export function shows(pile, card) {
  return gettext("%(pile)s shows %(card)s.", { pile, card: cardName(card) });
}

/**
 * Whether a play has turned up a pile's last card, or changed which card the waste shows.
 * @param {Piles} before
 * @param {Piles} after
 * @param {string} pile
 */
export function isNewlyShown(before, after, pile) {
  const was = before[pile][after[pile].length - 1];
  if (was !== undefined && !isKnown(was)) return true;
  return pile === "waste" && after.waste.at(-1) !== before.waste.at(-1);
}

/**
 * What is left to deal: `3 deals left`, or `23 cards to deal, pass 1 of 3`.
 * @param {Tables} tables
 * @param {Snapshot} game
 */
export function stockState({ deal: { waste } }, { piles, deals_left, turnovers }) {
  const count = waste ? piles.stock.length : deals_left;
  if (!waste) return ngettext("%(count)s deal left", "%(count)s deals left", count);
  if (!count && (!piles.waste.length || turnovers === waste.turnovers))
    return gettext("no cards left to deal");
  const state = count
    ? ngettext("%(count)s card to deal", "%(count)s cards to deal", count)
    : gettext("turn the waste over");
  if (!waste.turnovers) return state;
  const pass = { number: turnovers + 1, total: waste.turnovers + 1 };
  // Translators: which time through the stock this is.
  return commaList([state, gettext("pass %(number)s of %(total)s", pass)]);
}
