/** Takes the code from the link's fragment, and out of the address bar. */

import { byId } from "../lib/dom.js";

const input = /** @type {HTMLInputElement} */ (byId("id_owner_code"));

function takeCode() {
  const isFresh = location.hash.length > 1;
  if (isFresh) input.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  const isTaken = isFresh || (input.value !== "" && input.ariaInvalid !== "true");
  input.parentElement?.toggleAttribute("hidden", isTaken);
}

takeCode();
// A newer link that is pasted into this tab differs only in its fragment, and so loads no page.
addEventListener("hashchange", takeCode);
