/** The page for playing alone. */

import { all, pageData, setText } from "../lib/dom.js";
import { loadShape } from "../board/shapes.js";
import { OFFLINE, offlineCopies, prune } from "../board/storage.js";
import { Table } from "../board/table.js";
import { DealChoice, chosenLevel, wantsStrict } from "./choice.js";
import { addControls } from "../table/controls.js";
import { Dealer } from "../table/dealer.js";
import { ServerDeals, explainResuming } from "./deals.js";
import { firstDeal } from "../table/first.js";
import { answerWelcome } from "./welcome.js";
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

/** @param {Element} [button] Only the one under New can ask for another level. */
function newDeal(button) {
  const level = button?.id === "deal-chosen" && chosenLevel();
  if (level && level !== table.variant.slug) return deals.switchLevel(level, wantsStrict());
  return dealer.newDeal(wantsStrict());
}

async function endAndReview() {
  await dealer.giveUp();
  await table.session.flush();
  const { confirmed } = table.session.state.saved;
  if (confirmed.status !== "playing") location.assign(`/games/${confirmed.id}/replay/#review`);
}

addControls(table, dealer, {
  new: newDeal,
  review: endAndReview,
  stay: (button) => button?.closest(".banner")?.remove(),
  coach: async () => (await coach()).askIfWinnable(),
  expert: async () => (await coach()).askTheExpert(),
});
answerWelcome(dealer);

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
  for (const button of all("[data-do=restart]:not(#play-again)"))
    button.hidden = isPlaying && Boolean(view.strict);
  choice.show();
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
