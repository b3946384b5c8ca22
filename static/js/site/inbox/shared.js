/** What the headline and the list have in common. */

import { call } from "../../lib/api.js";
import { all, append, byId } from "../../lib/dom.js";
import { numeral } from "../../lib/i18n.js";

/** About as long as it takes to see a change and stop a click that is on its way. */
const SETTLE_MS = 700;

/** Resolves once the inbox's stylesheet is in force. */
export const styled = new Promise((resolve) => {
  const href = byId("headline").dataset.styles;
  const link = append("link", "", document.head);
  Object.assign(link, { rel: "stylesheet", href, onload: resolve, onerror: resolve });
});

/** @param {number} unread */
export function showCount(unread) {
  for (const count of all("[data-unread]")) {
    count.textContent = numeral(unread);
    count.hidden = !unread;
  }
}

/** @param {number[]} ids */
export async function markRead(ids) {
  const reply = await call("POST", "inbox/read/", { ids });
  if (reply.ok) showCount(reply.body.unread);
  return reply;
}

/** @type {Map<HTMLElement, number>} */
const timers = new Map();

/**
 * Lets no click reach an element for a moment.
 * @param {HTMLElement} element
 */
export function settle(element) {
  element.classList.add("is-settling");
  clearTimeout(timers.get(element));
  timers.set(
    element,
    setTimeout(() => element.classList.remove("is-settling"), SETTLE_MS),
  );
}
