/** The room's tally: both players' progress and presence, and what they say. */

import { byId, setText } from "../lib/dom.js";
import { fill, gettext, ngettext, numeral, pgettext } from "../lib/i18n.js";
import { announce } from "../board/voice.js";

/** @import {Duel, Side} from "./types.js" */

const SPEECH_MS = 3500;
let speechTimer = 0;

/**
 * @param {Duel} duel
 * @param {Duel} before
 */
export function showPlayers(duel, before) {
  for (const key of /** @type {const} */ (["you", "opponent"])) {
    const side = duel[key];
    const isAway = key === "opponent" && !side.connected && !duel.recorded;
    const rating = side.rating === null ? "" : numeral(side.rating) + (side.provisional ? "?" : "");
    const note = (key === "opponent" && recordedNote(duel)) || rating;
    /** @type {HTMLProgressElement} */ (byId(`${key}-progress`)).value = side.cleared;
    setText(`${key}-cleared`, side.cleared);
    showGains(key, side, before[key]);
    setText(`${key}-note`, isAway ? pgettext("opponent", "away") : note);
    byId(`${key}-note`).classList.toggle("away", isAway);
    if (side.times_said > before[key].times_said)
      speak(key === "you" ? gettext("You: %(phrase)s", { phrase: side.said ?? "" }) : quote(side));
  }
  setText("terms", duel.rated ? gettext("Rated") : gettext("Unrated"));

  const { cleared: count, connected } = duel.opponent;
  const name = duel.opponent.name ?? "";
  if (count > before.opponent.cleared)
    announce(
      ngettext(
        "%(name)s has cleared %(count)s card.",
        "%(name)s has cleared %(count)s cards.",
        count,
        { name },
      ),
    );
  if (connected !== before.opponent.connected && !duel.recorded)
    announce(
      fill(connected ? gettext("%(name)s is here.") : gettext("%(name)s is away."), { name }),
    );
}

/** @param {Duel} duel */
function recordedNote({ recorded, plays_first, status }) {
  if (!recorded || status === "finished") return "";
  return plays_first ? pgettext("opponent", "plays later") : pgettext("opponent", "recording");
}

/**
 * @param {"you" | "opponent"} key
 * @param {Side} side
 * @param {Side} before
 */
function showGains(key, { cleared, turned_up: count }, before) {
  if (cleared > before.cleared) flash(byId(`${key}-cleared`), 1.6);
  // A game that is dealt face up has no such count.
  const turned = document.getElementById(`${key}-turned`);
  if (!turned) return;
  setText(turned.id, ngettext("%(count)s turned up", "%(count)s turned up", count));
  if (count > before.turned_up) flash(turned, 1);
}

/**
 * @param {HTMLElement} element
 * @param {number} scale
 */
function flash(element, scale) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
    element.animate({ color: "var(--gold)", scale, offset: 0.15 }, 900);
}

/**
 * The last thing that a player said, with their name.
 * @param {Side} side
 */
export function quote({ name, said }) {
  return gettext("%(name)s: %(phrase)s", { name: name ?? "", phrase: said ?? "" });
}

/** @param {string} words */
function speak(words) {
  const speech = byId("speech");
  speech.textContent = words;
  speech.hidden = false;
  announce(words);
  clearTimeout(speechTimer);
  speechTimer = setTimeout(() => (speech.hidden = true), SPEECH_MS);
}
