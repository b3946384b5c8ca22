/** Whether a player's move keeps to a line, though it may not be the very move that was shown. */

import { isSamePlay } from "../../board/moves.js";
import { shapeOf } from "../../board/shapes.js";

/** @import {Action, Piles, Play, Tables} from "../../board/types.js" */

/**
 * The line as it reads once `taken` has been played for its first move, or null if that leaves it.
 * A card may go home, or a pair be taken, ahead of moves that have nothing to do with it.
 * @param {Tables} tables
 * @param {Piles} piles Before the move.
 * @param {Play[]} line
 * @param {Action} taken
 * @returns {Play[] | null}
 */
export function followedBy(tables, piles, line, taken) {
  const { foundations, takesPairs } = shapeOf(tables).rules;
  /** The piles that the moves so far have used. */
  const used = new Set();
  for (const [index, play] of line.entries()) {
    if (play.type !== "move") return index ? null : begunWith(tables, piles, line, taken);
    const onlyClears = takesPairs || foundations.includes(play.to);
    if (!index || (onlyClears && !used.has(play.from) && !used.has(play.to))) {
      const reordered = [play, ...line.filter((_, at) => at !== index)];
      const followed = begunWith(tables, piles, reordered, taken);
      if (followed) return followed;
    }
    used.add(play.from).add(play.to).delete("done");
  }
  return null;
}

/**
 * A pair may be taken by either card, and a card may go to the twin of the pile that was meant.
 * @type {typeof followedBy}
 */
function begunWith(tables, piles, line, taken) {
  const [meant] = line;
  if (isSamePlay(taken, meant)) return line;
  if (taken.type !== "move" || meant.type !== "move") return null;
  const { rules } = shapeOf(tables);
  if (rules.takesPairs) return taken.from === meant.to && taken.to === meant.from ? line : null;
  const isTwin =
    isSamePlay({ ...taken, to: meant.to }, meant) &&
    String(piles[taken.to]) === String(piles[meant.to]) &&
    !piles[taken.to].includes(null) &&
    rules.alike(piles).some((names) => names.includes(taken.to) && names.includes(meant.to));
  if (!isTwin) return null;
  const other = { [taken.to]: meant.to, [meant.to]: taken.to };
  return line.map((play) =>
    play.type === "move"
      ? { ...play, from: other[play.from] ?? play.from, to: other[play.to] ?? play.to }
      : play,
  );
}
