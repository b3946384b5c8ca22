/** TriPeaks, in words. */

import { outOf } from "../../lib/format.js";
import { commaList, gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { cardName, isNewlyShown, labelled, shows, stockState, topName } from "../names.js";
import { RowWords } from "../rows.js";

/** @import {ShapeWords} from "../shape-types.js" */
/** @import {Move, Piles} from "../types.js" */

export class PeakWords extends RowWords {
  moveName = this.advice;

  /** @type {ShapeWords["progress"]} */
  progress(variant, game) {
    const [number, total] = [this.rules.home(game.piles), this.rules.places.length];
    return {
      label: pgettext("cards off the peaks", "Cleared"),
      figure: outOf(number, total),
      phrase: ngettext(
        "%(number)s of %(total)s card cleared",
        "%(number)s of %(total)s cards cleared",
        total,
        { number, total },
      ),
      gained: gettext("Peak cleared: %(number)s of %(total)s.", {
        number: game.runs,
        total: variant.runs,
      }),
    };
  }

  /** @type {ShapeWords["label"]} */
  label({ tables }, game, pile) {
    if (pile === "stock") return labelled(gettext("Stock"), stockState(tables, game));
    const [cards, count] = [game.piles[pile], game.streak];
    const parts = [cards.at(-1) === null ? gettext("face down") : topName(cards)];
    if (pile === "waste" && count)
      parts.push(ngettext("%(count)s in a row", "%(count)s in a row", count));
    return labelled(this.title(pile), commaList(parts));
  }

  slotMark() {
    return {};
  }

  /** @type {(piles: Piles, move: Move) => string} */
  advice(piles, move) {
    return gettext("play the %(card)s on the %(last)s", namesIn(piles, move));
  }

  /** @type {(piles: Piles, move: Move) => string} */
  moved(piles, move) {
    return gettext("Played the %(card)s on the %(last)s.", namesIn(piles, move));
  }

  /** @type {(piles: Piles, move: Move) => string} */
  hintLead(piles, move) {
    return gettext("Play the %(card)s.", namesIn(piles, move));
  }

  targets() {
    return gettext("Can go to the waste.");
  }

  /** @type {(before: Piles, after: Piles, pile: string) => string} */
  news(before, after, pile) {
    // The words for a move have already named the card that it put on the waste.
    const isNamed = pile === "waste" && this.rules.home(after) > this.rules.home(before);
    const isBack = pile !== "waste" && !before[pile].length;
    return isBack || (!isNamed && isNewlyShown(before, after, pile))
      ? shows(this.title(pile), after[pile].at(-1))
      : "";
  }
}

/** @type {(piles: Piles, move: Move) => Record<string, string>} */
function namesIn(piles, { from }) {
  return { card: cardName(piles[from].at(-1)), last: topName(piles.waste) };
}
