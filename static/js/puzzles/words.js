/** What a puzzle asks, and how it went. */

import { fill, gettext, ngettext, sentences } from "../lib/i18n.js";
import { cardName } from "../board/names.js";
import { playName } from "../board/words.js";

/** @import {Tables} from "../board/types.js" */
/** @import {Attempt, Outcome} from "./attempt.js" */

const GOALS = {
  space: gettext("Empty a column"),
  run: gettext("Finish a run"),
  turn: gettext("Turn up a card and keep a space"),
};

/** By the codes of `puzzles/traps.py`. @type {Record<string, string>} */
const TRAPS = {
  takes_place: gettext("The %(card)s needs that place."),
  buries: gettext("That buries the %(card)s, which has to move."),
  too_soon: gettext("Other moves have to come first."),
  needed: gettext("The answer has another use for those cards."),
};

/** @param {Attempt} attempt */
export function name({ is_daily, number }) {
  return is_daily
    ? gettext("Puzzle of the day")
    : gettext("Puzzle %(number)s", { number: String(number) });
}

/** @param {Attempt} attempt */
export function standing({ rating, is_provisional, outcome, isRetry }) {
  if (isRetry) return gettext("This try is not rated");
  const values = { rating: `${rating}${is_provisional ? "?" : ""}`, change: "" };
  if (!outcome) return gettext("Your rating: %(rating)s", values);
  values.change = `${outcome.rating_change < 0 ? "−" : "+"}${Math.abs(outcome.rating_change)}`;
  return gettext("Your rating: %(rating)s (%(change)s)", values);
}

/** @param {Attempt} attempt */
export function title({ goal, outcome }) {
  if (!outcome) return GOALS[goal];
  const label =
    outcome.result === "solved" ? gettext("Solved: %(goal)s") : gettext("Missed: %(goal)s");
  return fill(label, { goal: GOALS[goal] });
}

/**
 * @param {Attempt} attempt
 * @param {Tables} tables
 */
export function text(attempt, tables) {
  const { goal, length, outcome } = attempt;
  if (outcome) return sentences(verdict(attempt, outcome), describeTrap(outcome, tables));
  return sentences(
    goal === "turn" && gettext("You may use the space, but must end with one."),
    canBeDoneIn(length),
    gettext("There is no Undo: a move that puts the goal out of reach is a miss."),
  );
}

/**
 * @param {Attempt} attempt
 * @param {Outcome} outcome
 */
function verdict({ moves: count, length }, { result, was_obvious }) {
  switch (result) {
    case "solved":
      return sentences(
        ngettext("You took %(count)s move.", "You took %(count)s moves.", count),
        count > length ? canBeDoneIn(length) : gettext("There is no shorter way."),
      );
    case "dead_end":
      return was_obvious
        ? gettext("That was the obvious move, and it put the goal out of reach.")
        : gettext("That move put the goal out of reach.");
    case "too_long":
      return sentences(gettext("You ran out of moves."), canBeDoneIn(length));
    case "gave_up":
      return sentences(gettext("You gave up."), canBeDoneIn(length));
  }
}

/**
 * @param {Outcome} outcome
 * @param {Tables} tables
 */
function describeTrap({ start, trap, was_obvious }, tables) {
  const play = playName(tables, start, trap.move);
  return sentences(
    !was_obvious && gettext("The trap was this move: %(play)s.", { play }),
    fill(TRAPS[trap.reason] ?? "", { card: cardName(trap.card) }),
  );
}

/** @param {number} count */
function canBeDoneIn(count) {
  return ngettext("It can be done in %(count)s move.", "It can be done in %(count)s moves.", count);
}
