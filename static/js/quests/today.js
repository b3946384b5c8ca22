/** The Today page: keeps it on the player's own day, and waits for quests that are being made. */

import { backOff, call, isRetryable } from "../lib/api.js";
import { all, byId, setText } from "../lib/dom.js";
import { tellZone, zone } from "./zone.js";

const { day, zone: shownIn } = byId("quests").dataset;

if (tellZone() && zone !== shownIn) location.reload();
else if (all("#being-made").length) awaitQuests();

/** Asking for a day is what has it made. */
async function awaitQuests() {
  for (let failures = 1; ; failures += 1) {
    const reply = await call("GET", `quests/${day}/`);
    if (reply.ok) return location.reload();
    if (!isRetryable(reply)) return setText("being-made", reply.body.detail);
    await backOff(reply, failures);
  }
}
