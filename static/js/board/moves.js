/** Which moves are legal, read from the variant's tables. */

/** @import {Card, Held, Links, Move, Piles, Play, Tables} from "./types.js" */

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

/**
 * @param {Tables} tables
 * @param {Piles} piles
 */
function building(tables, piles) {
  return (!piles.stock.length && tables.late_building) || tables.building;
}

/**
 * The most cards that can be lifted from a pile.
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {string} pile
 */
export function liftable(tables, piles, pile) {
  const cards = piles[pile];
  if (!tables.columns.includes(pile) || !isKnown(cards.at(-1))) return 0;
  const { lifts } = building(tables, piles);
  if (lifts) return linkedTail(lifts, cards);
  return cards.length - 1 - cards.findLastIndex((card) => !isKnown(card));
}

/**
 * Why these cards cannot be lifted, or null if they can.
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {Held} held
 */
export function liftRefusal(tables, piles, { pile, count }) {
  if (count >= 1 && count <= liftable(tables, piles, pile)) return null;
  if (!tables.columns.includes(pile)) return "Those cards are out of play.";
  if (!piles[pile].length) return "That column is empty.";
  if (!isKnown(piles[pile].at(-count))) return "That card has not been turned up yet.";
  return building(tables, piles).lift_rule;
}

/**
 * Why the rules forbid a play, or null if they allow it.
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {Play} play
 */
export function refusal(tables, piles, play) {
  if (play.type === "deal") return dealRefusal(tables, piles);
  return (
    liftRefusal(tables, piles, { pile: play.from, count: play.count }) ??
    dropRefusal(tables, piles, play)
  );
}

/**
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {Move} move
 */
function dropRefusal(tables, piles, { from, to, count }) {
  if (from === to) return "Those cards are already there.";
  if (!tables.columns.includes(to)) return "Cards move from one column to another.";
  const rules = building(tables, piles);
  const card = /** @type {string} */ (piles[from].at(-count));
  if (!piles[to].length) return rules.space.includes(card) ? null : rules.space_rule;
  if (piles[to].at(-1) === TURNING) return "That card has not been turned up yet.";
  return linked(rules.builds, piles[to].at(-1), card) ? null : rules.build_rule;
}

/**
 * @param {Tables} tables
 * @param {Piles} piles
 */
function dealRefusal({ columns, deal }, piles) {
  if (!piles.stock.length) return deal.empty;
  const heights = columns.map((name) => piles[name].length);
  const canBeFilled = heights.reduce((sum, height) => sum + height) >= columns.length;
  return deal.spaces === "refuse" && canBeFilled && heights.includes(0) ? deal.blocked : null;
}

/**
 * Every legal move of these cards.
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {Held} held
 * @returns {Move[]}
 */
export function movesOf(tables, piles, { pile, count }) {
  return Object.keys(piles)
    .map((to) => /** @type {Move} */ ({ type: "move", from: pile, to, count }))
    .filter((move) => !refusal(tables, piles, move));
}

/**
 * @param {Tables} tables
 * @param {Piles} piles
 * @returns {Play[]}
 */
export function legalPlays(tables, piles) {
  const moves = Object.keys(piles).flatMap((pile) =>
    Array.from({ length: liftable(tables, piles, pile) }, (_, index) =>
      movesOf(tables, piles, { pile, count: index + 1 }),
    ).flat(),
  );
  return dealRefusal(tables, piles) ? moves : [...moves, { type: "deal" }];
}

/**
 * The best move of these cards: onto the longest run they extend, else any card, else a space.
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {Held} held
 * @returns {Move | undefined}
 */
export function bestMove(tables, piles, held) {
  const { links } = tables.run;
  const source = piles[held.pile];
  /** @param {Move} move */
  const merit = ({ to }) => {
    if (!piles[to].length) return 0;
    const length = linkedTail(links, piles[to]);
    // Out of suit, cover the shortest run, which is the least to lose.
    return linked(links, piles[to].at(-1), source.at(-held.count)) ? 1 + length : 1 / length;
  };
  return movesOf(tables, piles, held)
    .filter(({ to }) => piles[to].length || held.count < source.length)
    .sort((a, b) => merit(b) - merit(a))[0];
}
