/** Takes a card's key from the address that its QR code opened, and puts it in the form. */

import { byId } from "../lib/dom.js";

function takeKey() {
  const key = /^#([a-z0-9]{20})$/.exec(location.hash)?.[1];
  if (!key) return;
  // So that Back, a bookmark or sharing the page cannot give the key away.
  history.replaceState(null, "", location.pathname + location.search);
  /** @type {HTMLInputElement} */ (byId("key")).value = key;
  byId("typing").hidden = true;
  byId("scanned").hidden = false;
}

takeKey();
// A second card may be opened in the same tab.
addEventListener("hashchange", takeKey);
