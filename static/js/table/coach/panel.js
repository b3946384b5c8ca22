/** The coach's panel: a few words and a few choices, over a table that stays in play. */

import { append, byId, setText } from "../../lib/dom.js";
import { gettext, sentences } from "../../lib/i18n.js";
import { announce } from "../../board/voice.js";

/**
 * A button. Of several, the first is the primary one.
 * @typedef {{id: string, label: string, run: () => unknown}} Choice
 */

/** @type {Choice} */
export const CLOSE = { id: "close", label: gettext("Close"), run: close };

const parts = /** @type {HTMLTemplateElement} */ (byId("coach-parts"));
parts.replaceWith(parts.content);
const panel = byId("coach");
const bar = /** @type {HTMLProgressElement} */ (byId("coach-progress"));

// At a table the panel lies over the bar. On a replay's felt, the cards make room for it. The room
// only grows, so they do not jump at every step.
const felt = panel.closest(".felt");
let room = 0;
if (felt)
  new ResizeObserver(() => {
    const { bottom } = felt.getBoundingClientRect();
    room = panel.hidden ? 0 : Math.max(room, bottom - panel.getBoundingClientRect().top);
    // In the next frame, because the board has an observer of its own.
    requestAnimationFrame(() => (byId("board").style.bottom = room ? `${room}px` : ""));
  }).observe(panel);

/**
 * @param {string} title
 * @param {string} text
 * @param {Choice[]} [choices]
 * @param {number} [progress] From 0 to 1, while a search goes on.
 */
export function say(title, text, choices = [CLOSE], progress) {
  const isNews = byId("coach-title").textContent !== title || panel.hidden;
  const takesFocus = panel.hidden || panel.contains(document.activeElement);
  setText("coach-title", title);
  setText("coach-text", text);
  bar.hidden = progress === undefined;
  bar.value = progress ?? 0;
  panel.hidden = false;
  offer(choices);
  if (takesFocus && !panel.contains(document.activeElement)) panel.focus();
  if (isNews) announce(sentences(title, text));
}

export function close() {
  panel.hidden = byId("coach-timeline").hidden = true;
}

/**
 * Buttons that are offered again are kept, so that a press or the keyboard's focus is not lost.
 * @param {Choice[]} choices
 */
function offer(choices) {
  const row = byId("coach-choices");
  const ids = choices.map(({ id }) => id).join();
  if (row.dataset.offered !== ids) {
    row.dataset.offered = ids;
    row.replaceChildren();
    for (const { label } of choices) append("button", "button", row, label);
    if (choices.length > 1) row.children[0].classList.add("primary");
  }
  row.querySelectorAll("button").forEach((button, at) => (button.onclick = choices[at].run));
}
