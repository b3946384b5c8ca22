/** Where the piles go in TriPeaks. */

import { STEP } from "../frame.js";
import { RowLayout } from "../rows.js";

/** @import {Felt, Frame} from "../frame.js" */
/** @import {PeakRules} from "./rules.js" */

/** From one row to the next, and from the last to the stock, in card heights. */
const ROW_STEP = { least: 0.4, most: 0.62 };
const STOCK_STEP = { least: 1.12, most: 1.7 };

export class PeakLayout extends RowLayout {
  discards = false;

  /** @param {PeakRules} rules */
  constructor(rules) {
    super(
      rules,
      rules.tables.offsets.flat().map((halves) => halves / 2),
    );
  }

  /**
   * The waste lies under the middle peak, and the stock beside it, nearer the player's hand.
   * @param {Felt} felt
   * @returns {Frame}
   */
  frame(felt) {
    const { rows } = this;
    const steps = rows.length - 1;
    const across = rows[steps].length;
    const down = 1.2 + steps * ROW_STEP.least + STOCK_STEP.least;
    const { card, x, thickness } = felt.divide(across, felt.fit(across, down), 1.12);
    const { cardWidth, cardHeight, margin, pitch } = card;

    const spare = felt.height - 2 * margin - cardHeight;
    const step = Math.min(
      (spare - STOCK_STEP.least * cardHeight) / steps,
      ROW_STEP.most * cardHeight,
    );
    const drop = Math.min(spare - steps * step, STOCK_STEP.most * cardHeight);
    const top = margin + (spare - steps * step - drop) / 2;
    const left = Math.min(x(0), x(across - 1));
    const places = this.placeRows({ x: left, y: top }, pitch, step);
    const [middle, y, dx] = [(across - 1) / 2, top + steps * step + drop, cardWidth * STEP.waste];
    places.waste = { x: x(middle) - dx, y, dx };
    places.stock = { x: x(middle - 2), y, ...thickness };
    return { ...card, lanes: {}, places };
  }
}
