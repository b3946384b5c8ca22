/** Reads the tables of a game of peaks. It answers the same questions as `ColumnRules`. */

import { TURNING, isKnown, linked } from "../cards.js";
import { RowRules } from "../rows.js";

/** @import {ShapeRules} from "../shape-types.js" */
/** @import {CommonTables, Move, PeakTables, Piles} from "../types.js" */

/** @extends {RowRules<CommonTables & PeakTables>} */
export class PeakRules extends RowRules {
  takesPairs = false;

  /**
   * Only a free card is ever face up.
   * @type {ShapeRules["liftable"]}
   */
  liftable(piles, pile) {
    return Number(this.places.includes(pile) && isKnown(piles[pile].at(-1)));
  }

  liftRule() {
    return { code: "source_rule", text: this.tables.source_rule };
  }

  /** @type {ShapeRules["dropRefusal"]} */
  dropRefusal(piles, { from, to }) {
    const { follows, waste_rule } = this.tables;
    const last = piles.waste.at(-1);
    if (last === TURNING) return { code: "awaiting_server" };
    return to === "waste" && linked(follows, last, piles[from].at(-1))
      ? null
      : { code: "waste_rule", text: waste_rule };
  }

  /**
   * A free card has only one place to go.
   * @param {Piles} piles
   * @param {string} from
   * @returns {Move | undefined}
   */
  tapMove(piles, from) {
    return this.liftable(piles, from) ? { type: "move", from, to: "waste", count: 1 } : undefined;
  }

  /** @type {ShapeRules["perform"]} */
  perform(draft, play) {
    const { deal, rows, covers, peak_points } = this.tables;
    if (play.type === "move") {
      draft.shift(play.from, "waste");
      draft.streak += 1;
      draft.earned += draft.streak + (rows[0].includes(play.from) ? peak_points : 0);
      for (const pile of this.places)
        if (covers[pile].every((cover) => !draft.piles[cover].length)) draft.turnUp(pile);
    } else if (deal.waste) {
      draft.draw(deal.waste);
      draft.streak = 0;
    }
  }

  /** @param {Piles} piles */
  runs(piles) {
    return this.tables.rows[0].filter((pile) => !piles[pile].length).length;
  }

  /** @param {Piles} piles */
  home(piles) {
    return this.places.filter((pile) => !piles[pile].length).length;
  }

  merit() {
    return 0;
  }
}
