/** How large the cards are and where each pile goes: what depends on the board's size alone. */

/** @import {Line} from "./geometry.js" */
/** @import {Point, Size} from "./types.js" */

/**
 * @typedef {object} Frame
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} margin
 * @property {number} pitch From one lane to the next.
 * @property {Record<string, Point>} lanes The piles that spread downwards: columns and the Web.
 * @property {Record<string, Line>} places Every other pile that is on the table.
 * @property {number} [floor] Where the lanes end, if other piles lie below them.
 */

const ASPECT = 1.4;
/** The steps between the cards of a fan, in card widths. */
export const STEP = { deals: 0.2, waste: 0.4, runs: 0.32, thickness: 0.018 };
/** The extra room between piles of different kinds, in lanes. */
export const AISLE = 0.15;

/** The board's area, measured in cards. A shape's layout makes a `Frame` from it. */
export class Felt {
  /**
   * @param {Size} size
   * @param {boolean} leftHanded
   */
  constructor({ width, height }, leftHanded) {
    this.width = width;
    this.height = height;
    this.margin = Math.max(3, Math.min(width * 0.012, height * 0.018));
    /** The way along x from the player's hand to the far side. */
    this.inward = leftHanded ? 1 : -1;
  }

  /**
   * The widest card of which so many fit across and down.
   * @param {number} across
   * @param {number} down
   */
  fit(across, down) {
    const leastPitch = this.width < 600 ? 1.07 : 1.11;
    const widest = (this.width - 2 * this.margin) / (1 + (across - 1) * leastPitch);
    return Math.max(10, Math.floor(Math.min(widest, this.height / down / ASPECT)));
  }

  /**
   * Centres some lanes. `x` gives the place of one, counted from the player's hand.
   * @param {number} across
   * @param {number} cardWidth
   * @param {number} mostPitch In card widths.
   */
  divide(across, cardWidth, mostPitch) {
    const { width, margin, inward } = this;
    const pitch = Math.min((width - 2 * margin - cardWidth) / (across - 1), cardWidth * mostPitch);
    return {
      card: { cardWidth, cardHeight: cardWidth * ASPECT, margin, pitch },
      x: (/** @type {number} */ lane) =>
        (width - cardWidth) / 2 + inward * pitch * (lane - (across - 1) / 2),
      thickness: { dx: -inward * cardWidth * STEP.thickness },
    };
  }
}
