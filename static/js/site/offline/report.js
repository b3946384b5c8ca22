/** Tells the player what has become of their offline games, on whichever page they are. */

import { append, byId } from "../../lib/dom.js";
import { gettext, ngettext, sentences } from "../../lib/i18n.js";
import { dropOffline } from "../../board/storage.js";
import { loadReceipt, saveReceipt, unsentGames } from "./saved.js";

/** @import {SavedGame} from "./types.js" */

let hasReportedUnsent = false;

/**
 * Asks the browser to keep the games that the server lacks, and tells the player, once on a page.
 * Safari otherwise erases a site's storage after seven days without a visit. It is asked only when
 * there is something to lose, because Firefox puts the question to the player.
 */
export async function reportUnsent() {
  if (hasReportedUnsent || !unsentGames().length) return;
  hasReportedUnsent = true;
  const count = unsentGames().length;
  const text = ngettext(
    "Your offline game is only on this device so far.",
    "Your %(count)s offline games are only on this device so far.",
    count,
  );
  const risk = document.createTextNode(
    gettext(
      "Open the site with a connection within a week, or the browser may erase your offline play.",
    ),
  );
  show("offline-unsent", "warning", text).append(risk);
  if (await navigator.storage.persist()) risk.remove();
}

/** @param {number} count */
export function reportSaved(count) {
  document.getElementById("offline-unsent")?.remove();
  const text = ngettext(
    "Your offline game is now saved, as practice.",
    "Your %(count)s offline games are now saved, as practice.",
    count,
  );
  const message = show("offline-saved", "success", text);
  Object.assign(append("a", "", message), { href: "/history/", text: gettext("Past games") });
}

/**
 * Once for each game, since whoever is here may not be able to do anything about it.
 * @param {SavedGame} game
 */
export function reportWaiting({ id }) {
  const receipt = loadReceipt(id);
  if (receipt.is_reported) return;
  saveReceipt(id, { ...receipt, is_reported: true });
  const text = gettext(
    "This device has offline games from an account that is not signed in. They will be saved when it is.",
  );
  show("offline-waiting", "warning", text);
}

/**
 * The game stays on the device, and is offered again, until the player discards it.
 * @param {SavedGame} game
 * @param {string} reason
 */
export function reportRefused(game, reason) {
  const when = new Date(game.dealt_at).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const text = gettext("Your offline game of %(when)s could not be saved.", { when });
  const message = show(`offline-refused-${game.id}`, "warning", sentences(text, reason));
  Object.assign(append("a", "", message), {
    href: URL.createObjectURL(new Blob([JSON.stringify(game)], { type: "application/json" })),
    download: `spinneret-${game.id}.json`,
    text: gettext("Download it"),
  });
  message.append(" ");
  const discard = append("button", "button", message, gettext("Discard it"));
  discard.onclick = () => {
    dropOffline(game.id);
    message.parentElement?.remove();
  };
}

/**
 * A message like the server's own, in place of any that has the same id.
 * @param {string} id
 * @param {"success" | "warning"} level
 * @param {string} text
 */
function show(id, level, text) {
  document.getElementById(id)?.remove();
  const list = Object.assign(document.createElement("div"), { id, className: "messages" });
  list.role = "status";
  (document.querySelector(".banners") ?? byId("main")).prepend(list);
  const message = append("div", `message ${level}`, list);
  message.append(text, " ");
  return message;
}
