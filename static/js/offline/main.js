/** The table that stands in for any page while there is no connection. */

import { read } from "../lib/device.js";
import { all, byId, onClick, pageData } from "../lib/dom.js";
import { gettext, plainPath } from "../lib/i18n.js";
import { apply, preference } from "../lib/preferences.js";
import { Table } from "../board/table.js";
import { announce, notify } from "../board/voice.js";
import { addControls } from "../table/controls.js";
import { Dealer } from "../table/dealer.js";
import { OfflineDeals, resume } from "./deals.js";
import { OFFLINE_PATH, goTo, wantedAddress, watchServer } from "./reconnect.js";
import { reportUnsent } from "../site/offline/report.js";
import { showResult } from "../table/result.js";
import { isPlayed, openGames } from "../site/offline/saved.js";
import { SETTINGS } from "../site/phone.js";
import { OfflineTransport } from "./transport.js";
import { uploadGames } from "../site/offline/upload.js";

/** @import {Dealable} from "../site/offline/types.js" */

// Over plain HTTP a browser has no service worker, nor the rest of what this page uses.
if (!isSecureContext) location.replace("/");

/** @type {{variants: Record<string, Dealable>, most_actions: number}} */
const { variants, most_actions } = pageData("start");
const wanted = wantedAddress();
const isForTable = /^\/($|offline\/|play\/)/.test(plainPath());
// This page is the same for everyone, so the player's settings come from the device.
for (const [name, value] of Object.entries(read(SETTINGS) ?? {})) apply(name, value);

const transport = new OfflineTransport(most_actions, (isSaved) => {
  byId("unsaved").hidden = isSaved;
});
const first = firstVariant();
const table = new Table(first, await resume(transport, first), transport);
const deals = new OfflineDeals(table, transport);
const opened = table.view;
/** Whether the player has done anything here. Until then the page may leave by itself. */
let hasSettled = false;
/** @type {boolean | null} */
let isOnline = null;

addControls(table, new Dealer(table, deals), {
  settle,
  stay: () => (byId("online").hidden = true),
  leave: () => goTo(wanted),
});
onClick("switch-to", (slug) => deals.switchTo(variants[slug]));
onClick("open", markOpenGames);

table.addEventListener("change", changed);
table.addEventListener("change", () => isOnline || reportUnsent());
table.addEventListener("finish", () => {
  showResult(table);
  if (isOnline) uploadGames();
});
table.addEventListener("replaced", async () => {
  await deals.switchTo(variants[table.variant.slug]);
  notify(gettext("That game has left this table, for another window."));
});
// The player may not be back for weeks.
document.addEventListener("visibilitychange", () => document.hidden && isOnline && uploadGames());
table.start();
byId(isForTable ? "for-table" : "for-page").hidden = false;
watchServer(connectionChanged);

/** The game that the address names, or else the last played here, or else Spider. */
function firstVariant() {
  const slugs = [
    new URLSearchParams(location.search).get("game"),
    /^\/(?:play|daily)\/([^/]+)\//.exec(plainPath())?.[1],
    openGames().find(isPlayed)?.variant,
    preference("level"),
  ];
  const known = Object.values(variants);
  return slugs.flatMap((slug) => known.filter((variant) => variant.slug === slug))[0] ?? known[0];
}

/** @param {boolean} isUp */
function connectionChanged(isUp) {
  const isBack = isUp && isOnline === false;
  isOnline = isUp;
  const isIdle = !hasSettled && !(isForTable && table.view.seq > 0);
  if (isBack && isIdle) return goTo(wanted);
  byId("online").hidden = byId("leave").hidden = !isUp;
  byId("no-connection").hidden = isUp || !isIdle;
  const banner = all(":is(#online, #no-connection):not([hidden]) [data-said]:not([hidden])");
  announce(banner.map((part) => part.textContent).join(" "));
  if (isUp) uploadGames();
}

/** From now on a reload comes back to this table, even if the server answers. */
function settle() {
  hasSettled = true;
  byId("no-connection").hidden = true;
  const query = new URLSearchParams({ game: table.variant.slug, next: wanted });
  if (location.search !== `?${query}`) history.replaceState(null, "", `${OFFLINE_PATH}?${query}`);
}

function changed() {
  const { view, variant } = table;
  if (hasSettled || view.id !== opened.id || view.seq !== opened.seq) settle();
  for (const name of all("h1, .variant-name")) name.textContent = variant.name;
}

function markOpenGames() {
  const underWay = openGames().filter(isPlayed);
  for (const button of all("[data-switch-to]")) {
    const slug = button.dataset.switchTo;
    button.ariaCurrent = slug === table.variant.slug ? "true" : null;
    const isUnderWay = underWay.some(({ variant }) => variant === slug);
    button.querySelector("small")?.toggleAttribute("hidden", !isUnderWay);
  }
}
