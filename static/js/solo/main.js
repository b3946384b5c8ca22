/** The page for playing alone. */

import { all, onClick, pageData, setText } from "../lib/dom.js";
import { loadShape } from "../board/shapes.js";
import { OFFLINE, offlineCopies, prune } from "../board/storage.js";
import { Table } from "../board/table.js";
import { DealChoice, wantsStrict } from "./choice.js";
import { addControls } from "../table/controls.js";
import { Dealer } from "../table/dealer.js";
import { ServerDeals, explainResuming } from "./deals.js";
import { firstDeal } from "../table/first.js";
import { dealKind } from "../table/winnable.js";

/** @import {Snapshot, Variant} from "../board/types.js" */

/**
 * @type {{variant: Variant, game: Snapshot | null, deal_route: string, seconds_left: number | null}}
 */
const start = pageData("start");
const handover = () => import("../site/offline/handover.js");
let first =
  start.game ?? (await firstDeal(start.deal_route, { variant: start.variant.slug, ends: [] }));
if (offlineCopies(first.id).length) first = await (await handover()).beforePlay(first);
await loadShape(start.variant.tables);
const table = new Table(start.variant, first);
const deals = new ServerDeals(table);
const dealer = new Dealer(table, deals);
const choice = new DealChoice(table);

const coach = async () => (await import("../table/coach/table.js")).coachOf(table);

/** @param {string} part The part of the replay's page that says where the game went wrong. */
async function endAndReview(part) {
  await dealer.giveUp();
  await table.session.flush();
  const { confirmed } = table.session.state.saved;
  if (confirmed.status !== "playing") location.assign(`/games/${confirmed.id}/replay/#${part}`);
}

addControls(table, dealer, {
  new: () => dealer.newDeal(wantsStrict()),
  review: (button) => endAndReview(button?.getAttribute("value") ?? ""),
  stay: (button) => button?.closest(".banner")?.remove(),
  consult: async () => (await coach()).offer(all("#ask-expert:not([hidden])").length > 0),
  coach: async () => (await coach()).askIfWinnable(),
  expert: async () => (await coach()).askTheExpert(),
});
onClick("switch-to", (slug) => slug === table.variant.slug || deals.switchLevel(slug));

table.addEventListener("change", showGame);
table.addEventListener("finish", async () => (await import("./result.js")).showFullResult(table));
table.addEventListener("replaced", (event) =>
  deals.follow(/** @type {CustomEvent} */ (event).detail),
);
addEventListener("storage", async ({ key }) => {
  if (key?.startsWith(OFFLINE) && offlineCopies(table.view.id).length)
    (await handover()).duringPlay(table.session);
});
table.start();
// After midnight this address would mean another deal, and a reload would lose sight of this one.
if (table.view.day) history.replaceState(null, "", `/games/${table.view.id}/`);
explainResuming();
choice.followLink();
prune();
// Not needed for a first look, but fetched as play begins, while there is a connection.
for (const event of ["pointerdown", "keydown"])
  addEventListener(event, () => import("./result.js").catch(() => {}), { once: true });
if (start.seconds_left !== null) {
  const { keepDeadline } = await import("./deadline.js");
  keepDeadline(table.session, start.seconds_left);
}

function showGame() {
  const { view, variant, isPlaying } = table;
  for (const button of all("#ask-expert")) button.hidden = view.ranked || !isPlaying;
  for (const button of all("[data-do=restart]")) button.hidden = isPlaying && Boolean(view.strict);
  choice.show();
  for (const button of all("[data-switch-to]"))
    button.ariaPressed = String(button.dataset.switchTo === variant.slug);
  for (const label of all(".practice")) label.hidden = view.ranked || !isPlaying;
  for (const label of all(".deal-kind")) label.textContent = dealKind(view);
  for (const link of all("[data-link]")) {
    const address = link.dataset.link
      ?.replace("{game}", view.id)
      .replace("{variant}", variant.slug);
    link.setAttribute("href", address ?? "");
  }
  setText("deck-hash", view.deck_hash);
}
