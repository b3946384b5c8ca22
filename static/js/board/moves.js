/** Which plays are legal, and which are best, read from the variant's tables. */

import { NOT_UP, isKnown } from "./cards.js";
import { Pyramid } from "./pyramid.js";
import { Tableau } from "./tableau.js";

/** @import {Held, Move, Piles, Play, Position, Tables} from "./types.js" */

/** @type {WeakMap<Tables, Tableau | Pyramid>} */
const readers = new WeakMap();

/** @param {Tables} tables */
export function rulesOf(tables) {
  const rules =
    readers.get(tables) ?? (tables.kind === "pyramid" ? new Pyramid(tables) : new Tableau(tables));
  readers.set(tables, rules);
  return rules;
}

/**
 * Why these cards cannot be lifted, or null if they can.
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {Held} held
 */
export function liftRefusal(tables, piles, held) {
  const { pile, count } = held;
  const rules = rulesOf(tables);
  if (!piles[pile]?.length) return "There is no card to play there.";
  if (count >= 1 && count <= rules.liftable(piles, pile)) return null;
  if (pile === "done") return "Those cards are out of play.";
  if (![-1, -count].every((index) => isKnown(piles[pile].at(index)))) return NOT_UP;
  return rules.liftRule(piles, held);
}

/**
 * Why the rules forbid a play, or null if they allow it.
 * @param {Tables} tables
 * @param {Position} position
 * @param {Play} play
 */
export function refusal(tables, position, play) {
  if (play.type === "deal") return dealRefusal(tables, position);
  if (play.from === play.to) return "Those cards are already there.";
  return (
    liftRefusal(tables, position.piles, { pile: play.from, count: play.count }) ??
    rulesOf(tables).dropRefusal(position.piles, play)
  );
}

/**
 * @param {Tables} tables
 * @param {Position} position
 */
export function dealRefusal(tables, { piles, turnovers }) {
  const { cards, waste, empty, blocked, spent } = tables.deal;
  if (!cards) return "This game has no stock.";
  if (piles.stock.length) return rulesOf(tables).blockingSpaces(piles).length ? blocked : null;
  if (!waste || !piles.waste.length || waste.turnovers === 0) return empty;
  return turnovers === waste.turnovers ? spent : null;
}

/**
 * Every legal move of these cards.
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {Held} held
 */
export function movesOf(tables, piles, held) {
  if (liftRefusal(tables, piles, held)) return [];
  const rules = rulesOf(tables);
  return Object.keys(piles)
    .map((to) => /** @type {Move} */ ({ type: "move", from: held.pile, to, count: held.count }))
    .filter((move) => move.to !== move.from && !rules.dropRefusal(piles, move));
}

/**
 * Every legal move from a pile, those of the most cards first.
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {string} pile
 */
export function movesFrom(tables, piles, pile) {
  const most = rulesOf(tables).liftable(piles, pile);
  return Array.from({ length: most }, (_, fewer) =>
    movesOf(tables, piles, { pile, count: most - fewer }),
  ).flat();
}

/**
 * @param {Tables} tables
 * @param {Position} position
 * @returns {Play[]}
 */
export function legalPlays(tables, position) {
  const { piles } = position;
  const moves = Object.keys(piles).flatMap((pile) => movesFrom(tables, piles, pile));
  return dealRefusal(tables, position) ? moves : [...moves, { type: "deal" }];
}

/**
 * The best of some legal moves, if any is worth making.
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {Move[]} moves
 * @returns {Move | undefined}
 */
export function bestOf(tables, piles, moves) {
  const merit = (/** @type {Move} */ move) => rulesOf(tables).merit(piles, move) ?? NaN;
  return moves.filter((move) => !isNaN(merit(move))).sort((a, b) => merit(b) - merit(a))[0];
}
