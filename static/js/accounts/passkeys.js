/** What allauth's script leaves to the site: saying that a passkey failed, or cannot work here. */

import { all, byId } from "../lib/dom.js";

// A passkey belongs to a domain, so it needs a name as well as HTTPS.
const isAnAddress = /^[\d.]+$|:/.test(location.hostname);
const canWork = "PublicKeyCredential" in window && !isAnAddress;
for (const part of all("[data-passkeys]"))
  part.hidden = (part.dataset.passkeys === "on") !== canWork;

document.addEventListener("allauth.error", (event) => {
  event.preventDefault();
  byId("passkey-failed").hidden = false;
});

// Enter in a field would send the form before the device has been asked.
byId("credential")
  .closest("form")
  ?.addEventListener("submit", (event) => {
    event.preventDefault();
    byId("use-passkey").click();
  });
