/** How a column's cards are spread: closed up to fit the board, or fanned out for reading. */

import { along } from "./geometry.js";

/** @import {Frame} from "./frame.js" */
/** @import {Card, Size, Spot} from "./types.js" */

/**
 * How much shows of each kind of card in a column. `inside` is between the ends of a run.
 * @typedef {{down: number, up: number, inside: number, last: number}} Strips
 */

/** How much of a face-down card shows, and of one inside a folded run, in card widths. */
const FACE_DOWN = { most: 0.11, least: 0.035 };
const FOLDED = { most: 0.1, least: 0.05 };
export const FAN_Z = 600;

/**
 * How much of each card of a column shows, to fit `room`. The insides of runs fold first. Then the
 * face-down cards close up, then the last card gives up its lower half, and only then do the
 * other cards show less than a whole index.
 * @param {(keyof Strips)[]} kinds
 * @param {number} room
 * @param {object} sizes
 * @param {number} sizes.cardWidth
 * @param {number} sizes.strip What a face-up card shows when there is room.
 * @param {number} sizes.index The height of an index at full size.
 * @param {[number, number]} sizes.last The most and the least of the last card that may show.
 * @returns {number[]}
 */
export function overlap(kinds, room, { cardWidth, strip, index, last }) {
  /** @type {Partial<Strips>[]} */
  const stages = [
    { inside: cardWidth * FOLDED.most },
    { down: cardWidth * FACE_DOWN.least, up: index },
    { inside: cardWidth * FOLDED.least, last: last[1] },
    { up: cardWidth * FOLDED.least },
    { down: 0, up: 0, inside: 0 },
  ];
  /** @param {Strips} strips */
  const height = (strips) => kinds.reduce((sum, kind) => sum + strips[kind], 0);
  let loose = { down: cardWidth * FACE_DOWN.most, up: strip, inside: strip, last: last[0] };
  for (const stage of stages) {
    if (height(loose) <= room) break;
    const tight = { ...loose, ...stage };
    if (height(tight) <= room) {
      const share = (height(loose) - room) / (height(loose) - height(tight));
      return kinds.map((kind) => loose[kind] + (tight[kind] - loose[kind]) * share);
    }
    loose = tight;
  }
  return kinds.map((kind) => loose[kind]);
}

/**
 * @param {Card[]} cards
 * @param {(under: Card, over: Card) => boolean} inRun
 * @returns {(keyof Strips)[]}
 */
export function kindsOf(cards, inRun) {
  return cards.map((card, n) => {
    if (n === cards.length - 1) return "last";
    if (card === null) return "down";
    return n > 0 && inRun(cards[n - 1], card) && inRun(card, cards[n + 1]) ? "inside" : "up";
  });
}

/**
 * Spreads a column's face-up cards over as many lanes as they need, beside the finger on it.
 * @param {Spot[]} spots
 * @param {Card[]} cards
 * @param {Size} size
 * @param {Frame} frame
 * @param {number} strip
 */
export function fanOut(spots, cards, size, { cardHeight, margin, pitch }, strip) {
  const faceUp = [...cards.keys()].filter((index) => cards[index] !== null);
  if (!faceUp.length) return;
  const mostInLane = Math.max(1, Math.floor((size.height - 2 * margin - cardHeight) / strip) + 1);
  const lanes = Math.ceil(faceUp.length / mostInLane);
  const inLane = Math.ceil(faceUp.length / lanes);
  const { x } = spots[0];
  const beside = x < size.width / 2 ? x + pitch : x - lanes * pitch;
  const first = Math.max(margin, Math.min(beside, size.width - lanes * pitch));
  const top = (size.height - cardHeight - (inLane - 1) * strip) / 2;
  faceUp.forEach((index, n) => {
    const row = { x: first, y: top + (n % inLane) * strip, dx: pitch };
    spots[index] = { ...along(row, Math.floor(n / inLane)), z: FAN_Z + n };
  });
}
