/** Where the piles go in a game played on columns. */

import { AISLE, STEP } from "../frame.js";
import { along } from "../geometry.js";

/** @import {Felt, Frame} from "../frame.js" */
/** @import {Line} from "../geometry.js" */
/** @import {Piles} from "../types.js" */
/** @import {ColumnRules} from "./rules.js" */

/** On a board lower than this, as on a phone on its side, height is worth more than card size. */
const LOW_BOARD = 400;
/** A board is upright if its height is this many times its width. */
const UPRIGHT = 1.05;

export class ColumnLayout {
  /** @type {string[][]} */
  rows = [];
  discards = false;

  /** @param {ColumnRules} rules */
  constructor(rules) {
    this.rules = rules;
    this.main = rules.tables.columns;
  }

  numbered() {
    return this.main;
  }

  /**
   * Stacks each finished run under its highest card, with an outline for each if there is room.
   * @param {Piles} piles
   * @param {Line} line
   * @param {number} runs How many win the game.
   */
  done(piles, line, runs) {
    let below = 0;
    const spots = this.rules.finished(piles).flatMap((length, place, finished) => {
      const top = (below += length);
      const point = along(line, place, finished.length);
      return Array.from({ length }, (_, depth) => ({
        ...point,
        z: top - depth,
        covered: depth > 0,
      }));
    });
    if (!line.dx || runs - 1 > (line.room ?? 0)) return { spots };
    return { spots, slots: Array.from({ length: runs }, (_, place) => along(line, place)) };
  }

  /**
   * The other piles go on rails at the sides, or on a shelf above the columns. On an upright board
   * the stock's shelf is below them, under the thumb. The stock is always nearest the player's hand.
   * @param {Felt} felt
   * @returns {Frame}
   */
  frame(felt) {
    const { columns, sides, deal, run } = this.rules.tables;
    const web = sides.find((side) => !side.one_at_a_time)?.piles[0];
    const set = sides.find((side) => side.piles.length > 1)?.piles ?? [];
    const hasDone = run !== null && !run.stays;
    const middle = columns.length + (web ? 1 + AISLE : 0);
    // Columns that are played off to foundations stay shorter.
    const down = run ? 4.1 : 3.5;

    const rails = (set.length ? [1, 2] : [deal.waste && hasDone ? 1 : 0]).map((far) => {
      const across = 1 + AISLE + middle + (far && far + AISLE);
      return {
        far,
        across,
        width: felt.fit(across, Math.max(down, (1.08 * set.length) / far || 0)),
      };
    });
    const [best] = rails.sort((a, b) => b.width - a.width);
    const shelfWidth = felt.fit(middle, down + 1);
    const isUpright = felt.height > felt.width * UPRIGHT;
    // Long columns need the height more than they need large cards.
    const needsHeight = felt.height < LOW_BOARD || (run !== null && !isUpright);
    const rail = best.width > shelfWidth * (needsHeight ? 0.8 : 1.14) ? best : null;
    const across = rail?.across ?? middle;
    const { card, x, thickness } = felt.divide(across, rail?.width ?? shelfWidth, 1.24);
    const { cardWidth, cardHeight, margin, pitch } = card;
    const gap = Math.max(margin, cardWidth * 0.16);
    const wasteStep = cardWidth * STEP.waste;

    const hasLowShelf = !rail && isUpright && (deal.cards > 0 || hasDone);
    const bottom = felt.height - margin - cardHeight - (hasLowShelf ? gap : 0);

    /** @type {Frame["places"]} */
    const places = {};
    /** @type {(lane: number, wide: number, step: number) => void} */
    const placeSet = (lane, wide, step) =>
      set.forEach((name, index) => {
        const left = Math.min(x(lane), x(lane + wide - 1));
        places[name] = {
          x: left + (index % wide) * pitch,
          y: margin + Math.floor(index / wide) * step,
        };
      });

    if (rail) {
      const foot = { x: x(0), y: bottom };
      const step = cardWidth * STEP.runs;
      let room = foot.y - margin;
      if (deal.waste) {
        places.stock = { ...foot, ...thickness };
        places.waste = { x: x(0), y: foot.y - gap - cardHeight - 2 * wasteStep, dy: wasteStep };
      } else if (deal.cards) {
        places.stock = { ...foot, dy: -cardWidth * 0.12, room: 5 };
        room -= cardHeight + cardWidth * 0.6 + gap;
      }
      placeSet(across - rail.far, rail.far, cardHeight * 1.06);
      if (hasDone)
        places.done = { x: x(deal.waste ? across - 1 : 0), y: margin, dy: step, room: room / step };
    } else {
      const { inward } = felt;
      const y = hasLowShelf ? bottom : margin;
      let used = 0;
      if (deal.waste) {
        places.stock = { x: x(0), y, ...thickness };
        // A card's rank is on its left, so the waste fans to the right for either hand.
        const left = Math.min(x(1.1), x(1.1) + inward * 2 * wasteStep);
        places.waste = { x: left, y, dx: wasteStep };
        used = 3;
      } else if (deal.cards) {
        places.stock = { x: x(0), y, dx: inward * cardWidth * STEP.deals, room: 4.5 };
        used = 2;
      }
      placeSet(hasDone && !hasLowShelf ? used : across - set.length, set.length, 0);
      if (set.length && !hasLowShelf) used += set.length + 2 * AISLE;
      if (hasDone)
        places.done = { x: x(across - 1), y, dx: -inward * pitch, room: across - 1 - used };
    }

    const hasHighShelf = !rail && (set.length > 0 || (!isUpright && (deal.cards > 0 || hasDone)));
    const y = hasHighShelf ? margin + cardHeight + gap : margin;
    const first = rail ? 1 + AISLE : 0;
    const left = Math.min(x(first + middle - columns.length), x(first + middle - 1));
    const lanes = Object.fromEntries(columns.map((name, n) => [name, { x: left + n * pitch, y }]));
    if (web) lanes[web] = { x: x(first), y };
    return { ...card, lanes, places, floor: hasLowShelf ? bottom - gap : felt.height };
  }
}
