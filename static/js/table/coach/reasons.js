/** Why a play was a mistake, in a player's words. The codes are those of `games/expert/results.py`. */

import { fill, gettext, ngettext } from "../../lib/i18n.js";
import { cardName } from "../../board/names.js";

/** @typedef {{card?: string, onto?: string, column?: number, moves?: number}} Parameters */

const WEAKER = gettext("Another line would have left the table in better order.");

/** @type {Record<string, (moves: number) => string>} */
const REASONS = {
  dealt_before_run: (moves) =>
    ngettext(
      "You dealt with a run only %(moves)s move from finished.",
      "You dealt with a run only %(moves)s moves from finished.",
      moves,
    ),
  dealt_before_turning: () =>
    gettext("You dealt when a card could still be turned up in column %(column)s."),
  dealt_before_joining: () =>
    gettext("The %(card)s and the %(onto)s could have been joined in suit before you dealt."),
  dealt_before_tidying: () => gettext("You dealt when the columns could still be put in order."),
  missed_run: (moves) =>
    ngettext(
      "This passed over a run that was %(moves)s move from finished.",
      "This passed over a run that was %(moves)s moves from finished.",
      moves,
    ),
  gave_up_only_space: () => gettext("This gave up your only space, to the %(card)s."),
  wasted_space: () => gettext("This spent a space on the %(card)s, and gained too little by it."),
  split_suit: () => gettext("This parted the %(card)s from the %(onto)s, which were in suit."),
  missed_join: () => gettext("The %(card)s and the %(onto)s could have been joined in suit first."),
  missed_space: () => gettext("You could have emptied column %(column)s instead."),
  turned_wrong_card: () => gettext("The card in column %(column)s was the better one to turn up."),
  covered_card: () => gettext("This covered the %(onto)s, which you still needed."),
  weaker_line: () => WEAKER,
};

/**
 * @param {string} reason
 * @param {Parameters} parameters
 */
export function explain(reason, { card, onto, column = 0, moves = 0 }) {
  const sentence = REASONS[reason]?.(moves) ?? WEAKER;
  return fill(sentence, { card: cardName(card), onto: cardName(onto), column, moves });
}
