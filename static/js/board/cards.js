/** Cards as the board knows them, and how they link. */

/** @import {Card, Links} from "./types.js" */

/** A card that has been turned up, until the server says which it is. */
export const TURNING = "?";

/**
 * @param {Card | undefined} card
 * @returns {card is string}
 */
export function isKnown(card) {
  return Boolean(card) && card !== TURNING;
}

/**
 * @param {Links} links
 * @param {Card | undefined} under
 * @param {Card | undefined} over
 */
export function linked(links, under, over) {
  return isKnown(under) && isKnown(over) && links[under].includes(over);
}

/**
 * How many cards at the exposed end are linked, counting the last.
 * @param {Links} links
 * @param {Card[]} cards
 */
export function linkedTail(links, cards) {
  let count = isKnown(cards.at(-1)) ? 1 : 0;
  while (linked(links, cards.at(-count - 1), cards.at(-count))) count += 1;
  return count;
}
