/** A player's attempt at a puzzle, and how it passes for a game with the board. */

import { backOff, call, isRetryable } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { httpTransport } from "../board/transport.js";
import { showConnection } from "../board/voice.js";
import { lineTransport } from "./table.js";

/** @import {Transport} from "../board/transport.js" */
/** @import {Move, Piles, Snapshot, Variant} from "../board/types.js" */

/**
 * @typedef {object} Outcome
 * @property {"solved" | "dead_end" | "gave_up" | "too_long"} result
 * @property {number} rating_change
 * @property {number} puzzle_rating
 * @property {Piles} start
 * @property {Move[]} answer
 * @property {boolean} was_obvious
 * @property {{move: Move, reason: string, card?: string}} trap
 *
 * @typedef {object} Puzzle
 * @property {number} number
 * @property {"space" | "run" | "turn"} goal
 * @property {number} length
 * @property {boolean} is_daily
 * @property {number} rating
 * @property {boolean} is_provisional
 * @property {Outcome} [outcome]
 * @property {boolean} [isRetry] Whether this is a later try, which is not rated.
 *
 * @typedef {Snapshot & Puzzle} Attempt
 */

const WAIT_FOR_STOCK_MS = 4000;

/** @type {Transport} */
export const transport = {
  ...httpTransport,
  async send(id, batch) {
    const reply = await call("POST", `puzzles/attempts/${id}/moves/`, batch);
    if (reply.ok) reply.body = asGame(reply.body);
    else if (reply.body.snapshot) reply.body.snapshot = asGame(reply.body.snapshot);
    return reply;
  },
};

/**
 * Asks until the server gives an attempt, and meanwhile says why there is none.
 * @param {string} route
 * @param {object} choice The level and goal, if any.
 * @returns {Promise<Attempt | null>} Null if asking again would not help.
 */
export async function openAttempt(route, choice) {
  for (let failures = 1; ; failures += 1) {
    const reply = await call("POST", route, choice);
    showConnection(isRetryable(reply) ? gettext("Waiting for the server…") : null);
    if (isRetryable(reply)) {
      await backOff(reply, failures);
      continue;
    }
    byId("no-puzzle").hidden = reply.ok;
    if (reply.ok) return asGame(reply.body);
    const isComing = reply.body.code === "being_made";
    setText(
      "no-puzzle-text",
      isComing
        ? gettext("New puzzles are being made. The first will appear here in a minute or so.")
        : reply.body.detail,
    );
    if (!isComing) return null;
    await new Promise((resolve) => setTimeout(resolve, WAIT_FOR_STOCK_MS));
  }
}

/**
 * An attempt that is over, back at its start, and the way to play it unrated.
 * @param {Attempt} attempt
 */
export function afresh({ outcome, ...attempt }) {
  const piles = /** @type {Outcome} */ (outcome).start;
  /** @type {(game: Attempt) => Attempt} */
  const asRetry = (game) => ({ ...asGame(game), isRetry: true });
  return {
    snapshot: asRetry({ ...attempt, piles, seq: 0, moves: 0, status: "playing" }),
    transport: lineTransport(`puzzles/attempts/${attempt.id}/retry/`, asRetry),
  };
}

/**
 * The variant with no stock, and only the cards that the puzzle has.
 * @param {Variant} variant
 * @param {Attempt} attempt
 * @returns {Variant}
 */
export function withoutStock(variant, { piles }) {
  const tables = { ...variant.tables, deal: { ...variant.tables.deal, cards: 0 } };
  return { ...variant, tables, cards: Object.values(piles).flat().length };
}

/**
 * @param {Attempt} attempt
 * @returns {Attempt}
 */
function asGame(attempt) {
  return { ...attempt, aids: false, can_undo: false, deals_left: 0, turnovers: 0 };
}
