/** Winnable deals and random ones. */

import { call } from "../lib/api.js";
import { setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { answerTo } from "./confirm.js";

/** @import {Snapshot} from "../board/types.js" */

/** @type {Record<string, string>} */
const BY_DIFFICULTY = {
  easy: gettext("Winnable deal, easy"),
  medium: gettext("Winnable deal, medium"),
  hard: gettext("Winnable deal, hard"),
};

/**
 * Asks for a deal. If it should be winnable and none is ready, the player is offered a random one.
 * @param {string} route
 * @param {object} [wanted]
 */
export async function requestDeal(route, wanted) {
  const reply = await call("POST", route, wanted);
  if (reply.body.code !== "none_ready") return reply;
  setText("offer-text", reply.body.detail);
  return (await answerTo("offer")) ? call("POST", route, { ...wanted, winnable: false }) : reply;
}

/** @param {Snapshot} game */
export function dealKind({ winnable, difficulty, kind, strict, number }) {
  if (strict) return gettext("Rated game");
  if (number) return gettext("Deal #%(number)s", { number: String(number) });
  if (winnable) return BY_DIFFICULTY[difficulty ?? ""] ?? gettext("Winnable deal");
  // A practice game may be on cards that somebody typed.
  return kind === "practice" ? "" : gettext("Random deal");
}
