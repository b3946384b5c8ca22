/** A game played on columns, in words. */

import { outOf } from "../../lib/format.js";
import { commaList, fill, gettext, ngettext, pgettext } from "../../lib/i18n.js";
import {
  SINGLE_PILES,
  cardName,
  heldName,
  isNewlyShown,
  labelled,
  shows,
  stockState,
  topName,
} from "../names.js";

/** @import {ShapeWords} from "../shape-types.js" */
/** @import {Card, Move, Piles} from "../types.js" */
/** @import {ColumnRules} from "./rules.js" */

/** By the first letter of a pile's key. @type {typeof SINGLE_PILES} */
const NUMBERED_PILES = {
  t: {
    title: gettext("Column %(number)s"),
    // Translators: each "moved from" fills %(from)s, and each "moved to" fills %(to)s or is listed
    // in %(places)s. Inflect them. The preposition may go here instead of in those sentences.
    from: pgettext("moved from", "column %(number)s"),
    to: pgettext("moved to", "column %(number)s"),
  },
  c: {
    title: gettext("Cell %(number)s"),
    from: pgettext("moved from", "cell %(number)s"),
    to: pgettext("moved to", "cell %(number)s"),
  },
  f: {
    title: gettext("Foundation %(number)s"),
    from: pgettext("moved from", "foundation %(number)s"),
    to: pgettext("moved to", "foundation %(number)s"),
  },
};
/** @type {Record<string, string>} */
const SLOT_LABELS = {
  cell: pgettext("empty place", "Cell"),
  web: pgettext("empty place", "Web"),
  waste: pgettext("empty place", "Waste"),
};
const WASTE_CARDS_READ = 3;

export class ColumnWords {
  /** @param {ColumnRules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /** @type {ShapeWords["progress"]} */
  progress(variant, game) {
    if (this.rules.foundations.length) {
      const [number, total] = [this.rules.home(game.piles), variant.cards];
      const values = { number, total };
      return {
        label: pgettext("cards on the foundations", "Cleared"),
        figure: outOf(number, total),
        phrase: ngettext(
          "%(number)s of %(total)s card cleared",
          "%(number)s of %(total)s cards cleared",
          total,
          values,
        ),
        gained: ngettext(
          "%(number)s of %(total)s card cleared.",
          "%(number)s of %(total)s cards cleared.",
          total,
          values,
        ),
      };
    }
    const [number, total] = [game.runs, variant.runs];
    const values = { number, total };
    return {
      label: gettext("Runs"),
      figure: outOf(number, total),
      phrase: ngettext(
        "%(number)s of %(total)s run",
        "%(number)s of %(total)s runs",
        total,
        values,
      ),
      gained: gettext("Run finished: %(number)s of %(total)s.", values),
    };
  }

  /** @param {string} pile */
  title(pile) {
    return pileName(pile, "title");
  }

  /** @type {ShapeWords["label"]} */
  label(variant, game, pile) {
    if (pile === "stock") return labelled(gettext("Stock"), stockState(variant.tables, game));
    if (pile === "done") return labelled(gettext("Finished runs"), outOf(game.runs, variant.runs));
    const cards = game.piles[pile];
    if (!cards.length || this.rules.foundations.includes(pile))
      return labelled(this.title(pile), topName(cards));
    return labelled(
      this.title(pile),
      readOut(cards, pile === "waste" ? WASTE_CARDS_READ : Infinity),
    );
  }

  /** @type {ShapeWords["slotMark"]} */
  slotMark(piles, pile, slots) {
    if (pile === "done") return slots > 1 ? {} : { label: gettext("Runs") };
    const side = this.rules.sides.find((each) => each.piles.includes(pile));
    const takes = side ? side.starts : this.rules.building(piles).space;
    if (!takes) return { label: SLOT_LABELS[side?.kind ?? ""] };
    if (!takes.length) return { sign: "spent" };
    // The English letter. `board.css` changes it for a player who wants the local ones.
    const [[rank]] = takes;
    return takes.every((card) => card[0] === rank) ? { sign: rank, label: rank } : {};
  }

  /** @type {(piles: Piles, move: Move) => string} */
  moveName(piles, move) {
    return gettext("%(cards)s from %(from)s to %(to)s", namesIn(piles, move));
  }

  /** @type {(piles: Piles, move: Move) => string} */
  advice(piles, move) {
    return gettext("move %(cards)s from %(from)s to %(to)s", namesIn(piles, move));
  }

  /** @type {(piles: Piles, move: Move) => string} */
  moved(piles, move) {
    return gettext("Moved %(cards)s from %(from)s to %(to)s.", namesIn(piles, move));
  }

  /**
   * Both ends of a hint glow alike, so the words say which one moves.
   * @type {(piles: Piles, move: Move) => string}
   */
  hintLead(piles, { from, count }) {
    return gettext("Move the %(card)s.", { card: cardName(piles[from].at(-count)) });
  }

  /** @type {(piles: Piles, targets: string[]) => string} */
  targets(_, targets) {
    const places = commaList(targets.map((pile) => pileName(pile, "to")));
    return gettext("Can go to %(places)s.", { places });
  }

  /** @type {(before: Piles, after: Piles, pile: string) => string} */
  news(before, after, pile) {
    const { refills, columns } = this.rules.tables;
    const isRefilled =
      refills.length > 0 && columns.includes(pile) && after[pile][0] !== before[pile][0];
    return isRefilled || isNewlyShown(before, after, pile)
      ? shows(this.title(pile), after[pile].at(-1))
      : "";
  }
}

/**
 * The values for a sentence about a move.
 * @param {Piles} piles Before the move.
 * @param {Move} move
 */
export function namesIn(piles, { from, to, count }) {
  return {
    cards: heldName(piles, { pile: from, count }),
    from: pileName(from, "from"),
    to: pileName(to, "to"),
  };
}

/**
 * @param {string} pile
 * @param {"title" | "from" | "to"} form
 */
function pileName(pile, form) {
  if (SINGLE_PILES[pile]) return SINGLE_PILES[pile][form];
  return fill(NUMBERED_PILES[pile[0]][form], { number: Number(pile.slice(1)) + 1 });
}

/**
 * A pile from its exposed card down, since that card matters most.
 * @param {Card[]} cards
 * @param {number} most How many to name.
 */
function readOut(cards, most) {
  const read = cards.toReversed().slice(0, most);
  const parts = read.flatMap((card, index) => {
    if (card !== null) return cardName(card);
    if (read[index - 1] === null) return [];
    const count = [...read.slice(index), "end"].findIndex(Boolean);
    return ngettext("%(count)s face down", "%(count)s face down", count);
  });
  const count = cards.length - read.length;
  // Translators: the cards of the waste that are not read out.
  if (count) parts.push(ngettext("%(count)s more", "%(count)s more", count));
  // Translators: reads a pile downwards, such as "9 of spades, on 10 of hearts, on 4 face down".
  return parts.reduce((upper, lower) => gettext("%(upper)s, on %(lower)s", { upper, lower }));
}
