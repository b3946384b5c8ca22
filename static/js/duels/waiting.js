/** Waiting for an opponent. */

import { all, byId, pageData } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";
import { Feed } from "./feed.js";
import { announcePending } from "../site/inbox/tabs.js";

/** @import {Duel} from "./types.js" */

const OFFER_COMPUTER_AFTER = 15;

/** @type {Duel} */
const shown = pageData("duel");
const feed = new Feed(shown, ({ code, status, rated, expires_at }) => {
  // The expiry moves whenever a player starts to be called.
  const hasChanged =
    status !== "waiting" || expires_at !== shown.expires_at || rated !== shown.rated;
  // A form that cancelled it is already on its way elsewhere.
  if (hasChanged && !document.querySelector('form[aria-busy="true"]'))
    location.replace(`/duels/${code}/`);
});
announcePending();

for (const waited of all("#waited")) {
  setInterval(() => {
    const seconds = Math.max(feed.now - Date.parse(waited.dataset.since ?? ""), 0) / 1000;
    waited.textContent = clockTime(seconds);
    if (seconds >= OFFER_COMPUTER_AFTER) byId("computer-offer").hidden = false;
  }, 250);
}

for (const expiry of all("#expiry")) {
  setInterval(() => {
    const left = Date.parse(feed.latest.expires_at ?? "") - feed.now;
    if (left >= 0) expiry.textContent = clockTime(left / 1000);
  }, 250);
}
