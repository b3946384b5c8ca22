/** The table of a puzzle, a lesson or a mistake: no Undo, and a card that turns up stays unknown. */

import { call } from "../lib/api.js";
import { gettext } from "../lib/i18n.js";
import { TURNING } from "../board/cards.js";
import { Table } from "../board/table.js";
import { httpTransport } from "../board/transport.js";

/** @import {Transport} from "../board/transport.js" */
/** @import {Action, Snapshot} from "../board/types.js" */

/** The server ends a line here. */
const LONGEST_LINE = 100;
const FIRST_POLL_MS = 150;
const SLOWEST_POLL_MS = 1500;

export class BlindTable extends Table {
  /** @param {Action | {type: "redo"}} action */
  objection(action) {
    return action.type === "move" && this.piles[action.to]?.at(-1) === TURNING
      ? gettext("In a puzzle, a card that turns up stays unknown and cannot be used.")
      : "";
  }
}

/**
 * For a try that nobody stores. Each request carries the whole line so far.
 * @param {string} route
 * @param {(body: any) => Snapshot} asGame
 * @param {() => void} [judging] Called while the server has no verdict yet.
 * @returns {Transport}
 */
export function lineTransport(route, asGame, judging) {
  /** @type {Action[]} */
  let line = [];
  return {
    ...httpTransport,
    storage: { load: () => null, save() {}, watch() {} },
    async send(_, { seq, actions }) {
      line = [...line.slice(0, seq), ...actions].slice(0, LONGEST_LINE);
      const body = { actions: line };
      let reply = await call("POST", route, body);
      for (let wait = FIRST_POLL_MS; reply.status === 202; wait *= 1.3) {
        judging?.();
        await new Promise((resolve) => setTimeout(resolve, Math.min(wait, SLOWEST_POLL_MS)));
        reply = await call("POST", route, body);
      }
      if (reply.ok) reply.body = asGame(reply.body);
      else if (reply.body.index) reply.body.index -= seq;
      return reply;
    },
  };
}
