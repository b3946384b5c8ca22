/** Keeps the duels page's count of players fresh while it is in view. */

import { call } from "../lib/api.js";
import { setText } from "../lib/dom.js";

const POLL_MS = 10_000;

setInterval(refresh, POLL_MS);
document.addEventListener("visibilitychange", refresh);

async function refresh() {
  if (document.hidden) return;
  const reply = await call("GET", "lobby/");
  if (reply.ok) for (const key of ["online", "searching", "playing"]) setText(key, reply.body[key]);
}
