/** Reads what FreeCell adds to the tables of columns: the room that a run needs, and safe cards. */

import { ngettext } from "../../lib/i18n.js";
import { ColumnRules } from "../columns/rules.js";

/** @import {ShapeRules} from "../shape-types.js" */
/** @import {Move, Piles} from "../types.js" */

export class CellRules extends ColumnRules {
  cells = this.sides.find(({ kind }) => kind === "cell")?.piles ?? [];

  /** @type {ShapeRules["dropRefusal"]} */
  dropRefusal(piles, move) {
    const refusal = super.dropRefusal(piles, move);
    const count = this.#room(piles, move.to);
    if (refusal || move.count <= count) return refusal;
    const text = ngettext(
      "There is room to move only %(count)s card there. Empty a cell or a column to move more.",
      "There is room to move only %(count)s cards there. Empty a cell or a column to move more.",
      count,
    );
    return { code: "no_room", text };
  }

  /**
   * The moves home that give nothing up, the lowest card first.
   * @param {Piles} piles
   */
  safeMoves(piles) {
    const { columns, safe } = this.tables;
    const home = this.foundations.flatMap((name) => piles[name]);
    return [...columns, ...this.cells]
      .filter((from) => safe?.[piles[from].at(-1) ?? ""]?.every((card) => home.includes(card)))
      .flatMap(
        (from) =>
          this.foundations
            .map((to) => /** @type {Move} */ ({ type: "move", from, to, count: 1 }))
            .find((move) => !this.dropRefusal(piles, move)) ?? [],
      )
      .sort((a, b) => piles[a.to].length - piles[b.to].length);
  }

  /**
   * A lone card is better off in a cell than in a space, which is worth more.
   * @type {ShapeRules["merit"]}
   */
  merit(piles, move) {
    return this.cells.includes(move.to) ? 0.5 : super.merit(piles, move);
  }

  /**
   * The most cards that can move together to a column.
   * @param {Piles} piles
   * @param {string} to
   */
  #room(piles, to) {
    const free = (/** @type {string[]} */ names) =>
      names.filter((name) => name !== to && !piles[name].length).length;
    return (1 + free(this.cells)) * 2 ** free(this.tables.columns);
  }
}
