/** Passing a link on: through the device's share sheet, or the clipboard. */

import { append } from "./dom.js";
import { gettext } from "./i18n.js";

const THANKS_MS = 2000;

/**
 * @param {HTMLElement} button Says what happened.
 * @param {{text?: string, url: string}} what
 */
export async function share(button, what) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    // It rejects when the player closes the sheet, which needs no answer.
    await navigator.share(what).catch(() => {});
  } else {
    await copy(button, [what.text, what.url].filter(Boolean).join("\n"));
  }
}

/**
 * @param {HTMLElement} button Says what happened.
 * @param {string} text
 */
export async function copy(button, text) {
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  const label = (button.dataset.label ??= button.textContent);
  button.textContent =
    isCopied || copyBySelecting(button, text) ? gettext("Copied") : gettext("Could not copy");
  setTimeout(() => (button.textContent = label), THANKS_MS);
}

/**
 * A site on a home network has no HTTPS, and so no `navigator.clipboard`.
 * @param {HTMLElement} button
 * @param {string} text
 */
function copyBySelecting(button, text) {
  const field = append("textarea", "unseen", button.parentElement ?? document.body);
  field.value = text;
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus();
  return isCopied;
}
