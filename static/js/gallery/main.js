/** The gallery: searches as the player types, and stars a game without leaving the page. */

import { TIMEOUT_MS } from "../lib/api.js";
import { all, byId, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";

const search = /** @type {HTMLInputElement} */ (byId("search"));
const games = all("[data-keywords]");

search.addEventListener("input", narrow);
search.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  // Puts a phone's keyboard away, to show what was found.
  if (matchMedia("(pointer: coarse)").matches) search.blur();
});

/** Matches as games/services/gallery.py does. */
function narrow() {
  const plain = search.value
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
  const terms = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  for (const game of games)
    game.hidden = !terms.every((term) => ` ${game.dataset.keywords}`.includes(` ${term}`));
  const found = games.filter((game) => !game.hidden).length;
  setText("found", ngettext("%(count)s game", "%(count)s games", found));
  byId("none-found").hidden = found > 0;
  const query = search.value ? `?${new URLSearchParams({ q: search.value })}` : "";
  history.replaceState(null, "", location.pathname + query);
}

/** Saves run in turn: a visitor's first star creates their guest session, which the next needs. */
let lastSave = Promise.resolve();

for (const star of /** @type {HTMLButtonElement[]} */ (all(".star"))) {
  star.addEventListener("click", (event) => {
    event.preventDefault();
    const isFavourite = star.ariaPressed !== "true";
    star.ariaPressed = String(isFavourite);
    lastSave = lastSave.then(() => save(star, isFavourite));
  });
}

/**
 * @param {HTMLButtonElement} star
 * @param {boolean} isFavourite
 */
async function save(star, isFavourite) {
  const body = new FormData(star.form ?? undefined);
  if (!isFavourite) body.set("remove", "");
  const reply = await fetch(star.formAction, {
    method: "POST",
    body,
    redirect: "manual",
    keepalive: true,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  const isSaved = reply?.type === "opaqueredirect";
  if (!isSaved) star.ariaPressed = String(!isFavourite);
  setText(
    "star-fault",
    isSaved ? "" : gettext("That favourite was not saved. Try again in a moment."),
  );
}
