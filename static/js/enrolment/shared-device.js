/** Every page of a shared device loads this. It asks who is playing whenever that is in doubt. */

import { currentAccount, read, write } from "../lib/device.js";
import { byId, pageData } from "../lib/dom.js";
import { emptyAllBut, handTo } from "./lockers.js";

const TOUCHED = "spinneret.shared.touched";
const IDLE_MS = 30 * 60 * 1000;

const { account, who = "" } = byId("shared-device").dataset;
/** The pages for cards are where the question is answered. */
const isAsking = location.pathname.startsWith("/card/");

handTo(currentAccount());
if (document.getElementById("listed-accounts")) emptyAllBut(pageData("listed-accounts"));

/** Says whether the page may go on. */
function check() {
  // It was left open in another tab, or brought back by Back, and is somebody else's.
  if ((Number(account) || null) !== currentAccount()) {
    document.body.hidden = true;
    if (isAsking) location.reload();
    else location.replace(who);
    return false;
  }
  const isIdle = Date.now() - (read(TOUCHED)?.at ?? Date.now()) > IDLE_MS;
  if (!isIdle || !account || isAsking || !navigator.onLine) return true;
  const next = location.pathname + location.search;
  location.assign(`${who}?${new URLSearchParams({ next })}`);
  return false;
}

/** @param {Event} event */
function onUse(event) {
  if (check()) write(TOUCHED, { at: Date.now() });
  else event.stopPropagation();
}

// To be asked is enough, so somebody with a password is not asked again and again.
if (isAsking) write(TOUCHED, { at: Date.now() });
addEventListener("pageshow", check);
document.addEventListener("visibilitychange", () => document.hidden || check());
for (const type of ["pointerdown", "keydown"]) addEventListener(type, onUse, { capture: true });
