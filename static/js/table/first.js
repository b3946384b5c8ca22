/** The first game of a page that was served without one. */

import { backOff, call, isRetryable } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { showConnection } from "../board/voice.js";
import { requestDeal } from "./winnable.js";

/** @import {Snapshot} from "../board/types.js" */

/**
 * Asks until the server gives a game. After a refusal, only the player can have it ask again.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<Snapshot>}
 */
export async function firstDeal(route, body) {
  for (let failures = 1; ; failures += 1) {
    let reply = await requestDeal(route, body);
    // Another device has started one since this page was served.
    if (reply.body.code === "game_under_way")
      reply = await call("GET", `games/${reply.body.game}/`);
    showConnection(isRetryable(reply) ? gettext("Waiting for the server to deal…") : null);
    if (reply.ok) return reply.body;
    await (isRetryable(reply) ? backOff(reply, failures) : askedAgain(reply.body.detail));
  }
}

/** @param {string} reason */
async function askedAgain(reason) {
  setText("no-deal-text", reason);
  byId("no-deal").hidden = false;
  await new Promise((resolve) => (byId("deal-again").onclick = resolve));
  byId("no-deal").hidden = true;
}
