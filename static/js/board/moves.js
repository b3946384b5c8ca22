/** Which plays are legal, and which are best, read from the variant's tables. */

import { isKnown } from "./cards.js";
import { rulesOf } from "./shapes.js";

/** @import {Action, Held, Move, Piles, Play, Position, Refusal, Tables} from "./types.js" */

/**
 * Why these cards cannot be lifted, or null if they can.
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {Held} held
 * @returns {Refusal | null}
 */
export function liftRefusal(tables, piles, held) {
  const { pile, count } = held;
  const rules = rulesOf(tables);
  if (!piles[pile]?.length) return { code: "no_card" };
  if (count >= 1 && count <= rules.liftable(piles, pile)) return null;
  if (pile === "done") return { code: "out_of_play" };
  if (![-1, -count].every((index) => isKnown(piles[pile].at(index)))) return { code: "not_up" };
  return rules.liftRule(piles, held);
}

/**
 * Why the rules forbid a play, or null if they allow it.
 * @param {Tables} tables
 * @param {Position} position
 * @param {Play} play
 * @returns {Refusal | null}
 */
export function refusal(tables, position, play) {
  if (play.type === "deal") return dealRefusal(tables, position);
  if (play.from === play.to) return { code: "same_pile" };
  return (
    liftRefusal(tables, position.piles, { pile: play.from, count: play.count }) ??
    rulesOf(tables).dropRefusal(position.piles, play)
  );
}

/**
 * @param {Tables} tables
 * @param {Position} position
 * @returns {Refusal | null}
 */
export function dealRefusal(tables, { piles, turnovers }) {
  const { cards, waste, empty, blocked, spent } = tables.deal;
  if (!cards) return { code: "no_stock" };
  if (piles.stock.length)
    return rulesOf(tables).blockingSpaces(piles).length
      ? { code: "deal_blocked", text: blocked }
      : null;
  if (!waste || !piles.waste.length || waste.turnovers === 0)
    return { code: "stock_empty", text: empty };
  return turnovers === waste.turnovers ? { code: "passes_spent", text: spent } : null;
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
 * The refusal of these cards on a pile, if they would go there but for the lack of room.
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {Held} held
 * @param {string} to
 */
export function roomRefusal(tables, piles, { pile, count }, to) {
  const reason = refusal(tables, { piles, turnovers: 0 }, { type: "move", from: pile, to, count });
  return reason?.code === "no_room" ? reason : null;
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
 * @param {Action} action
 * @param {Play | undefined} play
 */
export function isSamePlay(action, play) {
  if (action.type !== "move" || play?.type !== "move") return action.type === play?.type;
  return action.from === play.from && action.to === play.to && action.count === play.count;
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
