/** Reads the tables of a game of pairs. It answers the same questions as `ColumnRules`. */

import { TURNING, isKnown, linked } from "../cards.js";
import { RowRules } from "../rows.js";

/** @import {ShapeRules} from "../shape-types.js" */
/** @import {CommonTables, Move, Piles, PyramidTables} from "../types.js" */

/** @extends {RowRules<CommonTables & PyramidTables>} */
export class PyramidRules extends RowRules {
  takesPairs = true;

  /** @type {ShapeRules["liftable"]} */
  liftable(piles, pile) {
    const isFree = this.tables.covers[pile]?.every((cover) => !piles[cover].length);
    return isFree && isKnown(piles[pile].at(-1)) ? 1 : 0;
  }

  liftRule() {
    return { code: "free_rule", text: this.tables.free_rule };
  }

  /** @type {ShapeRules["dropRefusal"]} */
  dropRefusal(piles, { from, to }) {
    const { pairs, singles, pair_rule } = this.tables;
    const noPair = { code: "pair_rule", text: pair_rule };
    const [card, partner] = [piles[from].at(-1), piles[to].at(-1)];
    if (to === "done") return singles.includes(card ?? "") ? null : noPair;
    if (!partner) return { code: "no_card" };
    if (partner === TURNING) return { code: "not_up" };
    if (!this.liftable(piles, to)) return this.liftRule();
    return linked(pairs, card, partner) ? null : noPair;
  }

  /**
   * A King leaves alone.
   * @param {Piles} piles
   * @param {string} from
   */
  tapMove(piles, from) {
    /** @type {Move} */
    const move = { type: "move", from, to: "done", count: 1 };
    return this.liftable(piles, from) && !this.dropRefusal(piles, move) ? move : undefined;
  }

  /** @type {ShapeRules["perform"]} */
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
   * @type {ShapeRules["merit"]}
   */
  merit(_, { to }) {
    return this.tables.rows.findIndex((row) => row.includes(to));
  }
}
