/** Why a play was a mistake, in a player's words. The codes are those of `games/expert/results.py`. */

import { andList, fill, gettext, ngettext } from "../../lib/i18n.js";
import { cardName } from "../../board/names.js";

/** @typedef {{card?: string, onto?: string, column?: number}} Parameters */

/** @type {Record<string, string>} */
const REASONS = {
  dealt_before_run: gettext("You dealt when a run could have been finished."),
  dealt_before_space: gettext("You dealt when column %(column)s could have been emptied."),
  dealt_before_turning: gettext(
    "You dealt when a card could still be turned up in column %(column)s.",
  ),
  dealt_before_joining: gettext(
    "The %(card)s and the %(onto)s could have been joined in suit before you dealt.",
  ),
  dealt_before_tidying: gettext("You dealt when the columns could still be put in order."),
  missed_run: gettext("The better line finishes a run."),
  king_in_space: gettext("This gave a space to the %(card)s, and a King is hard to move again."),
  left_king: gettext(
    "The better line moves the %(card)s to a space, and turns up a card in column %(column)s.",
  ),
  gave_up_only_space: gettext("This gave up your only space, to the %(card)s."),
  wasted_space: gettext("This spent a space on the %(card)s, and gained too little by it."),
  wrong_card_in_space: gettext(
    "The better line gives a space to the %(card)s from column %(column)s.",
  ),
  missed_space: gettext("You could have emptied column %(column)s instead."),
  split_suit: gettext("This parted the %(card)s from the %(onto)s, which were in suit."),
  missed_join: gettext("The %(card)s and the %(onto)s could have been joined in suit first."),
  wrong_card: gettext("The %(onto)s was the place for the %(card)s from column %(column)s."),
  missed_turn: gettext("The better line turns up a card in column %(column)s."),
  turned_wrong_card: gettext("The card in column %(column)s was the better one to turn up."),
  dug_longer_column: gettext(
    "Column %(column)s had fewer hidden cards, and was the better one to dig in.",
  ),
  buried_card: gettext("This covered the %(onto)s, which the better line leaves free."),
  missed_move: gettext("The better line puts the %(card)s from column %(column)s on the %(onto)s."),
  needless_move: gettext("The %(card)s in column %(column)s was better left as it lay."),
  weaker_line: gettext("The expert prefers the table that another line leaves."),
  covered_card: gettext("The better line has another use for the column of the %(onto)s."),
};

/**
 * @param {string} reason
 * @param {Parameters} parameters
 */
export function explain(reason, { card, onto, column = 0 }) {
  const sentence = REASONS[reason] ?? REASONS.weaker_line;
  return fill(sentence, { card: cardName(card), onto: cardName(onto), column });
}

/** @type {Record<string, (count: number) => string>} */
const GAINS = {
  runs: (count) => ngettext("%(count)s more run finished", "%(count)s more runs finished", count),
  spaces: (count) => ngettext("%(count)s more space", "%(count)s more spaces", count),
  turned: (count) =>
    ngettext("%(count)s more card turned up", "%(count)s more cards turned up", count),
  joins: (count) => ngettext("%(count)s more join in suit", "%(count)s more joins in suit", count),
  builds: (count) =>
    ngettext("%(count)s more card in order", "%(count)s more cards in order", count),
};

/**
 * What the better line ends with, or nothing if no count tells the two apart.
 * @param {Record<string, number>} gains
 */
export function describeGains(gains) {
  const names = Object.keys(GAINS).filter((name) => gains[name]);
  if (!names.length) return "";
  const list = andList(names.map((name) => GAINS[name](gains[name])));
  return gettext("Where the two lines end, the better one has %(gains)s.", { gains: list });
}
