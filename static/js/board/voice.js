/** Tells the player things: on the felt where they are looking, and through a screen reader. */

import { append, byId } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @import {Rect} from "./types.js" */

const NOTICE_MS = 3200;
const EDGE = 8;
/** A tip waits for the move that prompted it to be over. */
const TIP_DELAY_MS = 600;
/** @type {Set<string>} */
const tipsDue = new Set();
let noticeTimer = 0;
/** @type {{reported: string | null, override: string | null}} */
const troubles = { reported: null, override: null };

/**
 * For screen readers only. Each message is its own node, so one does not cut off the last.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  const announcer = byId("announcer");
  append("span", "", announcer).textContent = `${text} `;
  if (announcer.children.length > 6) announcer.firstElementChild?.remove();
}

/**
 * Shows a few words for a moment, just under `near` or else low on the table.
 * @param {string} text
 * @param {Rect} [near]
 * @param {string} [spoken] For a screen reader, if it needs other words.
 */
export function notify(text, near, spoken = text) {
  const notice = byId("notice");
  const { clientWidth, clientHeight } = byId("board");
  notice.textContent = text;
  notice.hidden = false;
  const { offsetWidth: width, offsetHeight: height } = notice;

  const centre = near ? near.x + near.width / 2 : clientWidth / 2;
  const below = near ? near.y + near.height + EDGE : clientHeight * 0.75;
  const y = below + height > clientHeight && near ? near.y - height - EDGE : below;
  const x = Math.min(centre - width / 2, clientWidth - width - EDGE);
  notice.style.translate = `${Math.round(Math.max(x, EDGE))}px ${Math.round(Math.max(y, EDGE))}px`;

  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(hush, NOTICE_MS);
  announce(spoken);
}

/**
 * Says something once on this device, when nothing else is being said.
 * @param {string} name
 * @param {string} text
 */
export function tipOnce(name, text) {
  if (tipsDue.has(name)) return;
  tipsDue.add(name);
  setTimeout(() => {
    if (!byId("notice").hidden) return tipsDue.delete(name);
    try {
      if (localStorage.getItem(`spinneret.tip.${name}`)) return;
      localStorage.setItem(`spinneret.tip.${name}`, "told");
    } catch {
      // Where storage is forbidden, it is said once on each page.
    }
    notify(text, undefined, "");
  }, TIP_DELAY_MS);
}

export function hush() {
  byId("notice").hidden = true;
}

/** @param {string | null} trouble What is wrong with the connection, for as long as it is. */
export function showConnection(trouble) {
  troubles.reported = trouble;
  showTrouble();
}

/**
 * For a page that knows more than the board does. Its words show in place of `showConnection`'s.
 * @param {string | null} trouble
 */
export function overrideConnection(trouble) {
  troubles.override = trouble;
  showTrouble();
}

function showTrouble() {
  const trouble = troubles.override ?? troubles.reported;
  const banner = byId("connection");
  if ((trouble ?? "") === banner.textContent) return;
  banner.textContent = trouble;
  banner.hidden = !trouble;
  announce(trouble ?? gettext("Connected again."));
}
