/** Whether a game can go no further. */

import { TURNING } from "../board/cards.js";
import { guess } from "../board/guess.js";
import { legalPlays } from "../board/moves.js";
import { rulesOf } from "../board/shapes.js";

/** @import {Card, Piles, Snapshot, Variant} from "../board/types.js" */

/** With more plays than this to try, the search stops, and the game counts as alive. */
const MOST_PLAYS = 1500;

/** The latest dead end, which is still one after a turnover has hidden the stock again. */
let proven = { id: "", seen: new Set() };

/**
 * True when no series of plays can show a new card, finish a run, get a card home or take one
 * from the stock or waste. Plays that only pass cards round do not keep a game alive.
 * @param {Variant} variant
 * @param {Snapshot} start
 */
export function isDeadEnd(variant, start) {
  const { tables } = variant;
  const rules = rulesOf(tables);
  const stateOf = (/** @type {Snapshot} */ { piles, turnovers }) =>
    keyOf(piles) + (tables.deal.waste?.turnovers ? turnovers : "");
  if (proven.id === start.id && proven.seen.has(stateOf(start))) return true;

  const round = inRound(start.piles);
  const seen = new Set([stateOf(start)]);
  const toTry = [start];
  let tried = 0;
  for (const game of toTry) {
    for (const play of legalPlays(tables, game)) {
      const next = guess(variant, game, play).game;
      const isGain =
        next.runs > start.runs ||
        rules.home(next.piles) > rules.home(start.piles) ||
        inRound(next.piles).length < round.length;
      if (isGain || ++tried > MOST_PLAYS) return false;
      if (tables.deal.waste) recall(next.piles, round);
      const key = stateOf(next);
      if (key.includes(TURNING)) return false;
      if (!seen.has(key)) toTry.push(next);
      seen.add(key);
    }
  }
  proven = { id: start.id, seen };
  return true;
}

/**
 * Like piles may trade places, but a cell is not a column.
 * @param {Piles} piles
 */
export function keyOf(piles) {
  return Object.entries(piles)
    .map(([name, cards]) => name[0] + cards.length + cards)
    .sort()
    .join("/");
}

/**
 * The cards of the waste and the stock, in the order that dealing and turning over keep.
 * @param {Piles} piles
 */
function inRound({ waste = [], stock }) {
  return [...waste, ...stock.toReversed()];
}

/**
 * Names the cards that a deal has brought round again.
 * @param {Piles} piles
 * @param {Card[]} round
 */
function recall(piles, round) {
  piles.waste = piles.waste.map((_, index) => round[index] ?? TURNING);
  piles.stock = piles.stock.map((card, index) => card && (round.at(-1 - index) ?? TURNING));
}
