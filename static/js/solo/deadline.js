/** The end of a game that has a deadline, such as a league's. The server ends it, not the page. */

import { call } from "../lib/api.js";
import { gettext } from "../lib/i18n.js";
import { notify, overrideConnection } from "../board/voice.js";

/** @import {Session} from "../board/session.js" */

const WARNING_MS = 5 * 60 * 1000;
const POLL_MS = 3000;

/**
 * Warns the player, stops play when the time is up, and then asks for the result until it comes.
 * @param {Session} session
 * @param {number} secondsLeft By the server's clock, since this device's may be wrong.
 */
export async function keepDeadline(session, secondsLeft) {
  const end = Date.now() + secondsLeft * 1000;
  const isPlaying = () => session.state.saved.confirmed.status === "playing";
  await until(end - WARNING_MS);
  if (isPlaying() && Date.now() < end)
    notify(gettext("This game closes within five minutes, and will end as it stands."));
  await until(end);
  session.refusal = { code: "time_up" };
  while (isPlaying()) {
    overrideConnection(gettext("Time is up. Waiting for the result…"));
    await session.flush();
    const reply = await call("GET", `games/${session.id}/`);
    if (reply.ok) session.refresh(reply.body);
    // A game in which no card was moved may have been deleted.
    else if (reply.status === 404) return location.reload();
    if (isPlaying()) await until(Date.now() + POLL_MS);
  }
  overrideConnection(null);
}

/**
 * In short steps, because one long timer stands still while the device sleeps.
 * @param {number} time
 */
async function until(time) {
  while (Date.now() < time)
    await new Promise((resolve) => setTimeout(resolve, Math.min(time - Date.now(), POLL_MS)));
}
