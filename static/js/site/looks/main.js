/** Dresses the page in the chosen deck, back and table. It is loaded only when one needs it. */

import { all, byId, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { preference } from "../../lib/preferences.js";
import { ownPicture } from "./picture.js";
import { showPreview } from "./preview.js";

const USUAL_DECK = "portraits";

/** The text of each file that has been fetched, by its address. @type {Map<string, string>} */
const fetched = new Map();
let latest = 0;
let isPreviewing = false;

// The page came with this one, so going back to it needs no connection.
const first = document.getElementById("deck");
const firstDeck = first?.dataset.shows;

/** The address of the file that draws a preference's value. @param {string} name */
function chosenFile(name) {
  return all(`#looks [name="${name}"][value="${preference(name)}"]`)[0]?.dataset.file ?? "";
}

/**
 * Fetching a look is also what has the service worker keep it. Gives null if it cannot be had.
 * @param {string} name
 */
async function load(name) {
  const address = chosenFile(name);
  try {
    if (!fetched.has(address)) {
      const reply = await fetch(address);
      if (reply.ok) fetched.set(address, await reply.text());
    }
  } catch {
    // There is no connection, and this look has not been used on this device.
  }
  return fetched.get(address) ?? null;
}

/** @param {string | null} markup */
function showDeck(markup) {
  const shown = document.getElementById("deck");
  const wanted = preference("deck");
  if (shown ? shown.dataset.shows === wanted : !isPreviewing) return true;
  const deck =
    wanted === firstDeck
      ? first
      : markup && new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  if (!deck) return false;
  shown?.remove();
  document.body.append(deck);
  return true;
}

/** @param {string} address */
function showBack(address) {
  for (const image of all(".back-picture")) {
    if (image.getAttribute("href") === address) continue;
    // WebKit redraws the cards that use a symbol for a new element, but not for a new address.
    const fresh = /** @type {Element} */ (image.cloneNode());
    fresh.setAttribute("href", address);
    image.replaceWith(fresh);
  }
}

async function dress() {
  const turn = ++latest;
  // The offline table has the usual deck, so only another needs keeping.
  const isAtHand =
    preference("deck") === USUAL_DECK && (first ? firstDeck === USUAL_DECK : !isPreviewing);
  const [deck, back, table, own] = await Promise.all([
    isAtHand ? null : load("deck"),
    load("back"),
    load("table"),
    ownPicture(),
  ]);
  if (turn !== latest) return;
  const hasDeck = showDeck(deck);
  const picture = own.back ?? (back && chosenFile("back"));
  if (picture) showBack(picture);
  const root = document.documentElement;
  root.toggleAttribute("data-own-table", Boolean(own.table));
  root.style.setProperty("--own-picture", own.table ? `url("${own.table}")` : "");
  const missing = gettext("That look will appear when you are back online.");
  setText("looks-fault", hasDeck && picture && table ? "" : missing);
}

export function openSettings() {
  isPreviewing = true;
  showPreview();
  dress();
}

document.addEventListener("preferences", dress);
byId("own-picture").addEventListener("picture", dress);
addEventListener("online", dress);
// A worker that has only just taken over has seen none of them go by.
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  fetched.clear();
  dress();
});
dress();
