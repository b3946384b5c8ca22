/** What makes the site an app on a phone. */

import { write } from "../lib/device.js";
import { all } from "../lib/dom.js";
import { hasUnsentChoices, preference } from "../lib/preferences.js";
import { OFFLINE, ids } from "../board/storage.js";

export const SETTINGS = "spinneret.settings";

/** Gets ready for offline play, and uploads any that there has been. */
export async function installWorker() {
  // It is missing over plain HTTP, and may be forbidden. The site works without it.
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  serviceWorker.ready.then(() => document.documentElement.setAttribute("data-offline-ready", ""));
  // The first deal goes first: it may make the guest whom the uploads are for.
  await boardDealt();
  serviceWorker.register("/sw.js").catch(() => {});
  keepSettings();
  document.addEventListener("preferences", keepSettings);
  if (ids(OFFLINE).length || hasUnsentChoices()) uploadSoon();
}

/** Sends the games and settings that wait on this device, as soon as the server answers. */
export async function uploadSoon() {
  // If even this script cannot be fetched, the next page sends them.
  const uploads = await import("./offline/upload.js").catch(() => null);
  uploads?.uploadGames();
}

/** Resolves once the page's table can be played, or at once if it has none. */
async function boardDealt() {
  const board = document.querySelector("#board[role=application]:not([data-game])");
  if (!board) return;
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(board, { attributeFilter: ["data-game"] });
  });
}

function keepSettings() {
  const inputs = /** @type {HTMLInputElement[]} */ (all("#preferences [name]"));
  const names = ["level", ...inputs.map(({ name }) => name)];
  const settings = Object.fromEntries(names.map((name) => [name, preference(name)]));
  write(SETTINGS, settings);
}
