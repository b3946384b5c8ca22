/** Waiting for an opponent. */

import { call } from "../lib/api.js";
import { all, byId, pageData } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";
import { Feed } from "./feed.js";
import { announcePending } from "../site/inbox/tabs.js";

/** @import {Duel} from "./types.js" */

const OFFER_RECORDING_AFTER = 7;
const OFFER_COMPUTER_AFTER = 15;
const LOOK_AGAIN_AFTER = 5;

/** @type {Duel} */
const shown = pageData("duel");
const feed = new Feed(shown, ({ code, status, rated, expires_at }) => {
  // The expiry moves whenever a player starts to be called.
  const hasChanged =
    status !== shown.status || expires_at !== shown.expires_at || rated !== shown.rated;
  // A form that cancelled it is already on its way elsewhere.
  if (hasChanged && !document.querySelector('form[aria-busy="true"]'))
    location.replace(`/duels/${code}/`);
});
announcePending();

for (const waited of all("#waited")) {
  let lookAt = OFFER_RECORDING_AFTER;
  setInterval(() => {
    const seconds = Math.max(feed.now - Date.parse(waited.dataset.since ?? ""), 0) / 1000;
    waited.textContent = clockTime(seconds);
    if (seconds >= lookAt && !document.hidden) {
      lookAt = seconds + LOOK_AGAIN_AFTER;
      offerRecording();
    }
    if (seconds >= OFFER_COMPUTER_AFTER) byId("computer-offer").hidden = false;
  }, 250);
}

for (const expiry of all("#expiry")) {
  setInterval(() => {
    const left = Date.parse(feed.latest.expires_at ?? "") - feed.now;
    if (left >= 0) expiry.textContent = clockTime(left / 1000);
  }, 250);
}

/** Says whether the button would take up a recording, or make one. */
async function offerRecording() {
  const reply = await call("GET", "lobby/");
  if (!reply.ok) return;
  const offer = reply.body.recordings ? "take" : "make";
  for (const each of all("[data-offer]")) each.hidden = each.dataset.offer !== offer;
  byId("recording-offer").hidden = false;
}
