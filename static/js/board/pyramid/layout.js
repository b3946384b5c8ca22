/** Where the piles go in Pyramid. */

import { AISLE } from "../frame.js";
import { RowLayout } from "../rows.js";

/** @import {Felt, Frame} from "../frame.js" */
/** @import {PyramidRules} from "./rules.js" */

export class PyramidLayout extends RowLayout {
  discards = true;

  /** @param {PyramidRules} rules */
  constructor(rules) {
    const fromPeak = rules.tables.rows.flatMap((row) =>
      row.map((_, n) => n - (row.length - 1) / 2),
    );
    super(rules, fromPeak);
  }

  /**
   * The stock's shown card lies between the `deck` that deals and the waste. The three go beside
   * the peak on a wide board, and under the base on a tall one.
   * @param {Felt} felt
   * @returns {Frame}
   */
  frame(felt) {
    const { rows } = this;
    const steps = rows.length - 1;
    const least = 0.46;
    const wide = { across: rows.length + 2.6, down: 1.16 + steps * least, below: 0 };
    const tall = { across: rows.length, down: wide.down + 1.3, below: 1.3 };
    const isWide = felt.fit(wide.across, wide.down) >= felt.fit(tall.across, tall.down);
    const { across, down, below } = isWide ? wide : tall;
    const { card, x, thickness } = felt.divide(across, felt.fit(across, down), 1.14);
    const { cardHeight, margin, pitch } = card;

    const spare = felt.height - 2 * margin - (1 + below) * cardHeight;
    const step = Math.min(spare / steps, cardHeight * 0.8);
    const top = margin + (spare - step * steps) / 2;
    const y = isWide ? top : top + step * steps + below * cardHeight;
    const places = this.placeRows({ x: x((across - 1) / 2), y: top }, pitch, step);
    Object.assign(places, {
      deck: { x: x(0), y, ...thickness },
      stock: { x: x(1), y },
      waste: { x: x(2 + AISLE), y },
      done: { x: x(across - 1), y },
    });
    return { ...card, lanes: {}, places };
  }
}
