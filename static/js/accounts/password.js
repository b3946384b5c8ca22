/** A new password is typed only once, so it can be shown, to be checked by eye. */

import { all, byId } from "../lib/dom.js";

for (const button of all("[data-reveal]")) {
  const input = /** @type {HTMLInputElement} */ (byId(button.dataset.reveal ?? ""));
  /** @param {boolean} shown */
  const show = (shown) => {
    input.type = shown ? "text" : "password";
    button.ariaPressed = String(shown);
  };
  // While it is shown it is plain text, which a phone would correct and a browser remember.
  Object.assign(input, { autocapitalize: "none", spellcheck: false });
  input.form?.addEventListener("submit", () => show(false));
  button.addEventListener("click", () => show(input.type === "password"));
}
