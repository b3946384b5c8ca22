/** Where the piles go in a game that has both cells and foundations. */

import { ColumnLayout } from "../columns/layout.js";
import { AISLE } from "../frame.js";

/** @import {Felt, Frame} from "../frame.js" */

/** The height that the columns want, in cards. */
const DOWN = 3.5;
/** Cells and foundations lie closer than columns do, so that each four reads as a group. */
const GROUP_PITCH = 1.1;

export class CellLayout extends ColumnLayout {
  /**
   * The cells and the foundations go on a shelf above the columns, or in two squares beside them
   * if that makes the cards larger. The foundations are nearest the player's hand.
   * @param {Felt} felt
   * @returns {Frame}
   */
  frame(felt) {
    const { columns, sides } = this.rules.tables;
    const rail = 2 + AISLE;
    const railWidth = felt.fit(columns.length + 2 * rail, DOWN);
    const shelfWidth = felt.fit(columns.length, DOWN + 1);
    const first = railWidth > shelfWidth ? rail : 0;
    const across = columns.length + 2 * first;
    const { card, x } = felt.divide(across, Math.max(railWidth, shelfWidth), 1.24);
    const { cardWidth, cardHeight, margin, pitch } = card;

    /** @type {Frame["places"]} */
    const places = {};
    const step = Math.min(pitch, cardWidth * GROUP_PITCH);
    for (const { kind, piles } of sides) {
      const wide = first ? 2 : piles.length;
      const edge = x(kind === "foundation" ? 0 : across - 1);
      const left = edge > felt.width / 2 ? edge - (wide - 1) * step : edge;
      piles.forEach((name, index) => {
        places[name] = {
          x: left + (index % wide) * step,
          y: margin + Math.floor(index / wide) * (cardHeight + step - cardWidth),
        };
      });
    }

    const y = first ? margin : margin + cardHeight + Math.max(margin, cardWidth * 0.16);
    const left = Math.min(x(first), x(first + columns.length - 1));
    const lanes = Object.fromEntries(columns.map((name, n) => [name, { x: left + n * pitch, y }]));
    return { ...card, lanes, places };
  }
}
