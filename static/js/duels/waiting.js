/** Waiting for an opponent. */

import { all, byId, pageData } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";
import { Feed } from "./feed.js";

const OFFER_COMPUTER_AFTER = 15;

const feed = new Feed(pageData("duel"), ({ code, status }) => {
  // A form that cancelled it is already on its way elsewhere.
  if (status !== "waiting" && !document.querySelector('form[aria-busy="true"]'))
    location.replace(`/duels/${code}/`);
});

for (const waited of all("#waited")) {
  setInterval(() => {
    const seconds = Math.max(feed.now - Date.parse(waited.dataset.since ?? ""), 0) / 1000;
    waited.textContent = clockTime(seconds);
    byId("computer-offer").hidden = seconds < OFFER_COMPUTER_AFTER;
  }, 250);
}
