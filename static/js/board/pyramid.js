/** Reads the tables of a game of pairs. It answers the same questions as `Tableau`. */

import { NOT_UP, TURNING, isKnown, linked } from "./cards.js";

/** @import {Draft} from "./draft.js" */
/** @import {CommonTables, Move, Piles, Play, PyramidTables} from "./types.js" */

export class Pyramid {
  /** @type {string[]} */
  foundations = [];

  /** @param {CommonTables & PyramidTables} tables */
  constructor(tables) {
    this.tables = tables;
  }

  /**
   * @param {Piles} piles
   * @param {string} pile
   * @returns {number}
   */
  liftable(piles, pile) {
    const isFree = this.tables.covers[pile]?.every((cover) => !piles[cover].length);
    return isFree && isKnown(piles[pile].at(-1)) ? 1 : 0;
  }

  liftRule() {
    return this.tables.free_rule;
  }

  /**
   * @param {Piles} piles
   * @param {Move} move
   */
  dropRefusal(piles, { from, to }) {
    const { pairs, singles, pair_rule, free_rule } = this.tables;
    const [card, partner] = [piles[from].at(-1), piles[to].at(-1)];
    if (to === "done") return singles.includes(card ?? "") ? null : pair_rule;
    if (!partner) return "There is no card to play there.";
    if (partner === TURNING) return NOT_UP;
    if (!this.liftable(piles, to)) return free_rule;
    return linked(pairs, card, partner) ? null : pair_rule;
  }

  /** @returns {string[]} */
  blockingSpaces() {
    return [];
  }

  dealSize() {
    return this.tables.deal.waste?.draw ?? 1;
  }

  /**
   * @param {Draft} draft
   * @param {Play} play
   */
  perform(draft, play) {
    const { deal, match_points, row_points } = this.tables;
    if (play.type === "move") {
      const cleared = this.runs(draft.piles);
      for (const pile of [play.from, play.to]) if (pile !== "done") draft.shift(pile, "done");
      draft.earned += row_points
        .slice(cleared, this.runs(draft.piles))
        .reduce((sum, points) => sum + points, match_points);
    } else if (deal.waste) {
      draft.draw(deal.waste);
    }
    draft.turnUp("stock");
  }

  /** @param {Piles} piles */
  runs(piles) {
    return this.tables.rows.filter((row) => row.every((pile) => !piles[pile].length)).length;
  }

  /** @param {Piles} piles */
  home(piles) {
    return piles.done.length;
  }

  /**
   * A partner in the pyramid is best, and the lower the better, since it covers more.
   * @param {Piles} _
   * @param {Move} move
   */
  merit(_, { to }) {
    return this.tables.rows.findIndex((row) => row.includes(to));
  }
}
