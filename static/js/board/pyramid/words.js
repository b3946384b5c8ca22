/** Pyramid, in words. */

import { outOf } from "../../lib/format.js";
import { commaList, gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { isKnown } from "../cards.js";
import { cardName, isNewlyShown, labelled, shows, stockState, topName } from "../names.js";
import { RowWords } from "../rows.js";

/** @import {ShapeWords} from "../shape-types.js" */
/** @import {Move, Piles} from "../types.js" */

/** @type {Record<string, string>} */
const SLOT_LABELS = {
  done: pgettext("empty place", "Pairs"),
  waste: pgettext("empty place", "Waste"),
};

export class PyramidWords extends RowWords {
  moveName = this.advice;

  /** @type {ShapeWords["progress"]} */
  progress({ runs: total }, { runs: number }) {
    const values = { number, total };
    return {
      label: gettext("Rows"),
      figure: outOf(number, total),
      phrase: ngettext(
        "%(number)s of %(total)s row cleared",
        "%(number)s of %(total)s rows cleared",
        total,
        values,
      ),
      gained: ngettext(
        "%(number)s of %(total)s row cleared.",
        "%(number)s of %(total)s rows cleared.",
        total,
        values,
      ),
    };
  }

  /** @type {ShapeWords["label"]} */
  label({ tables }, game, pile) {
    if (pile === "deck") return labelled(pgettext("verb", "Deal"), stockState(tables, game));
    const [title, cards] = [this.title(pile), game.piles[pile]];
    const count = cards.length;
    if (pile === "done" && count)
      return labelled(title, ngettext("%(count)s card", "%(count)s cards", count));
    const card = topName(cards);
    const isCovered = isKnown(cards.at(-1)) && !this.rules.liftable(game.piles, pile);
    return labelled(title, isCovered ? gettext("%(card)s, covered", { card }) : card);
  }

  /** @type {(piles: Piles, pile: string) => {label: string}} */
  slotMark(_, pile) {
    return { label: SLOT_LABELS[pile] };
  }

  /** @type {(piles: Piles, move: Move) => string} */
  advice(piles, { from, to }) {
    const card = this.#cardAt(piles, from);
    if (to === "done") return gettext("remove %(card)s", { card });
    return gettext("pair %(card)s with %(partner)s", { card, partner: this.#cardAt(piles, to) });
  }

  /** @type {(piles: Piles, move: Move) => string} */
  moved(piles, { from, to }) {
    const card = this.#cardAt(piles, from);
    if (to === "done") return gettext("Removed %(card)s.", { card });
    return gettext("Paired %(card)s with %(partner)s.", { card, partner: this.#cardAt(piles, to) });
  }

  /** Both cards of a pair move, so the glow says it all. */
  hintLead() {
    return "";
  }

  /** @type {(piles: Piles, targets: string[]) => string} */
  targets(piles, targets) {
    if (targets.includes("done")) return gettext("Can go to the discards.");
    const partners = commaList(targets.map((pile) => this.#cardAt(piles, pile)));
    return gettext("Can pair with %(partners)s.", { partners });
  }

  /** @type {(before: Piles, after: Piles, pile: string) => string} */
  news(before, after, pile) {
    const card = after[pile].at(-1);
    if (isNewlyShown(before, after, pile)) return shows(this.title(pile), card);
    const wasThere = before[pile].length >= after[pile].length;
    const isFreed =
      wasThere && this.rules.liftable(after, pile) > this.rules.liftable(before, pile);
    return isFreed ? gettext("%(card)s is free.", { card: cardName(card) }) : "";
  }

  /**
   * A card and where to look for it. No two are alike, so its row is enough.
   * @param {Piles} piles
   * @param {string} pile
   */
  #cardAt(piles, pile) {
    const card = cardName(piles[pile].at(-1));
    if (pile === "stock") return gettext("the %(card)s on the stock", { card });
    if (pile === "waste") return gettext("the %(card)s on the waste", { card });
    const row = this.rows.findIndex((names) => names.includes(pile)) + 1;
    return gettext("the %(card)s in row %(row)s", { card, row });
  }
}
