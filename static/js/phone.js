/** What makes the site an app on a phone. */

import { append } from "./lib/dom.js";
import { gettext } from "./lib/i18n.js";

const SUGGESTED = "spinneret.suggested-turning";
const SUGGESTION_MS = 7000;

export function installWorker() {
  // It is missing over plain HTTP, and may be forbidden. The site works without it.
  navigator.serviceWorker?.register("/sw.js").catch(() => {});
}

/** At a table on an upright phone, suggests turning it: once in each browser. */
export function suggestTurning() {
  const banners = document.querySelector(".banners");
  const upright = matchMedia(
    "(pointer: coarse) and (orientation: portrait) and (max-width: 30rem)",
  );
  if (!banners || !upright.matches || !isFirstTime()) return;
  const suggestion = append("p", "banner suggestion", banners);
  suggestion.role = "status";
  suggestion.textContent = gettext("Turn your phone sideways for larger cards.");
  upright.addEventListener("change", () => suggestion.remove());
  setTimeout(() => suggestion.remove(), SUGGESTION_MS);
}

function isFirstTime() {
  try {
    if (localStorage.getItem(SUGGESTED)) return false;
    localStorage.setItem(SUGGESTED, "yes");
    return true;
  } catch {
    // Without storage it would show on every visit, so it is not shown at all.
    return false;
  }
}
