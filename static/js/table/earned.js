/** The line that says what a finished game or puzzle earned. */

import { call } from "../lib/api.js";

/**
 * Empty if it earned nothing, the player has hidden such things, or the server does not answer.
 * @param {string} id
 * @returns {Promise<string>}
 */
export async function earnedBy(id) {
  const { ok, body } = await call("GET", "achievements/");
  return ok && body.latest?.id === id ? body.latest.text : "";
}
