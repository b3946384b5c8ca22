/** How a column's cards are spread: closed up to fit the board, or fanned out for reading. */

import { along } from "./geometry.js";

/** @import {Frame} from "./frame.js" */
/** @import {Card, Size, Spot} from "./types.js" */

/** How much of a face-down card shows, in card widths. */
const FACE_DOWN = { most: 0.11, least: 0.035 };
export const FAN_Z = 600;

/**
 * How far apart a column's cards lie, to fit `room`. The face-down cards give way first.
 * @param {Card[]} cards
 * @param {number} room
 * @param {number} strip
 * @param {number} cardWidth
 */
export function overlap(cards, room, strip, cardWidth) {
  const covered = cards.slice(0, -1);
  const down = covered.filter((card) => card === null).length;
  const up = covered.length - down;
  const spare = (room - up * strip) / Math.max(down, 1);
  const least = Math.min(cardWidth * FACE_DOWN.least, room / cards.length);
  const faceDown = Math.max(least, Math.min(cardWidth * FACE_DOWN.most, spare));
  return { faceDown, faceUp: up ? Math.min(strip, (room - down * faceDown) / up) : strip };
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
