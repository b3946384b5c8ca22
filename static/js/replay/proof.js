/** Checks a deck against the hash shown when it was dealt, here in the browser. */

import { setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @typedef {{deck_hash: string, deck: string[] | null, salt: string | null}} Proof */

/** @param {Proof} proof */
export async function checkDeck({ deck_hash, deck, salt }) {
  // Browsers offer SHA-256 only over HTTPS. The page also gives a command that does the same.
  if (!deck || !crypto.subtle) return;
  const digest = await crypto.subtle.digest(
    "SHA-256",
    new TextEncoder().encode([salt, ...deck].join(" ")),
  );
  const hex = [...new Uint8Array(digest)]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  setText(
    "deck-verdict",
    hex === deck_hash
      ? gettext("Your browser has checked it: the deck matches.")
      : gettext("Your browser has checked it: the deck does NOT match."),
  );
}
