/** Whether a game can go no further. */

import { guess } from "../board/guess.js";
import { TURNING, legalPlays } from "../board/moves.js";

/** @import {Snapshot, Variant} from "../board/types.js" */

/** With more positions than this to try, the player is given the benefit of the doubt. */
const MOST_POSITIONS = 200;

/**
 * True when no series of moves can turn a card up, finish a run or allow a deal. Moves that only
 * pass a card back and forth do not keep a game alive.
 * @param {Variant} variant
 * @param {Snapshot} start
 */
export function isDeadEnd(variant, start) {
  const shape = (/** @type {Snapshot} */ game) =>
    Object.values(game.piles).map(String).sort().join("/");
  const met = new Set([shape(start)]);
  const toTry = [start];
  for (const game of toTry) {
    for (const play of legalPlays(variant.tables, game.piles)) {
      const next = guess(variant, game, play).game;
      const key = shape(next);
      if (next.runs > start.runs || key.includes(TURNING) || met.size > MOST_POSITIONS)
        return false;
      if (!met.has(key)) toTry.push(next);
      met.add(key);
    }
  }
  return true;
}
