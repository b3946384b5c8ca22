/** Tells the player things: on the felt where they are looking, and through a screen reader. */

import { all, append, byId } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { GAP, nearestClearing } from "./clearing.js";

/** @import {Rect} from "./types.js" */

const NOTICE_MS = 2500;
const MS_A_LETTER = 45;
/** A tip waits for the move that prompted it to be over. */
const TIP_DELAY_MS = 600;
/** @type {Set<string>} */
const tipsDue = new Set();
let noticeTimer = 0;
/** What the notice speaks of. @type {Rect | undefined} */
let subject;
/** @type {{reported: string | null, override: string | null}} */
const troubles = { reported: null, override: null };

/**
 * For screen readers only. Each message is its own node, so one does not cut off the last.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  const announcer = byId("announcer");
  append("span", "", announcer, `${text} `);
  if (announcer.children.length > 6) announcer.firstElementChild?.remove();
}

/**
 * Shows a few words for a moment, on the bare felt nearest to `near` or else low on the table.
 * @param {string} text
 * @param {Rect} [near]
 * @param {string} [spoken] For a screen reader, if it needs other words.
 */
export function notify(text, near, spoken = text) {
  const notice = byId("notice");
  notice.textContent = text;
  notice.hidden = false;
  subject = near;
  placeNotice();
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(hush, NOTICE_MS + MS_A_LETTER * text.length);
  announce(spoken);
}

/** Keeps the notice off the cards. With no room on the felt, it is docked over the masthead. */
export function placeNotice() {
  const notice = byId("notice");
  if (notice.hidden) return;
  notice.classList.remove("docked");
  const board = byId("board").getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = notice;
  const x = (subject ? subject.x + subject.width / 2 : board.width / 2) - width / 2;
  const y = subject ? subject.y + subject.height + GAP : board.height * 0.75;
  // Where each card is bound for, since it may be in flight.
  const taken = all("#board :is(.card, .slot)").map(({ style, offsetWidth, offsetHeight }) => {
    const [left, top = 0] = style.translate.split(" ").map(parseFloat);
    return { x: left, y: top, width: offsetWidth, height: offsetHeight };
  });
  const place = nearestClearing({ x, y, width, height }, taken, board);
  notice.classList.toggle("docked", !place);
  notice.style.translate = place
    ? `${Math.round(board.x + place.x)}px ${Math.round(board.y + place.y)}px`
    : "";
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
