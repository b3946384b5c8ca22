/** The page for playing alone. */

import { all, byId, dialog, onClick, pageData, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { loadShape } from "../board/shapes.js";
import { OFFLINE, offlineCopies, prune } from "../board/storage.js";
import { Table } from "../board/table.js";
import { notify } from "../board/voice.js";
import { DealChoice } from "./choice.js";
import { Clock } from "../table/clock.js";
import { answerTo } from "../table/confirm.js";
import { Dealer, explainResuming } from "./dealer.js";
import { firstDeal } from "../table/first.js";
import { Hints } from "../table/hint.js";
import { DeadEndNotice } from "../table/stuck.js";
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
const { game, board, marks, hand } = table;
// A function, because each game on this table has a session of its own.
const session = () => table.session;
const deadEnd = new DeadEndNotice({ game, session });
const dealer = new Dealer({
  game,
  session,
  act: (action) => table.act(action),
  load: (variant, snapshot, isKept) => table.load(variant, snapshot, isKept),
  winIfDecided: () => table.winIfDecided(),
  isHopeless: () => deadEnd.isHopeless,
});
const hints = new Hints({ game, session, board, marks, hand }, () => deadEnd.show());
const clock = new Clock({ game, session });
const choice = new DealChoice({ game, session });

/** @param {() => unknown} command */
const aid = (command) => () =>
  game.allowsAids ? command() : notify(gettext("Undo and Hint are off in this game."));

async function coach() {
  const { coachOf } = await import("../table/coach/table.js");
  return coachOf({
    game,
    session,
    marks,
    act: (action) => table.act(action),
    winIfDecided: () => table.winIfDecided(),
    onChange: (listener) => table.addEventListener("change", listener),
  });
}

/** @type {Record<string, (button?: Element) => unknown>} */
const commands = {
  hint: aid(() => hints.showNext()),
  undo: aid(() => table.act({ type: "undo" })),
  redo: aid(() => table.act({ type: "redo" })),
  new: () => dealer.newDeal(),
  restart: () => dealer.restart(),
  resign: () => dealer.giveUp(),
  review: (button) => dealer.endAndReview(button?.getAttribute("value") ?? ""),
  dismiss: () => deadEnd.close(),
  pause() {
    if (!game.isPlaying) return;
    hand.putBack();
    clock.pause(answerTo("paused"));
  },
  consult: async () => (await coach()).offer(all("#ask-expert:not([hidden])").length > 0),
  coach: async () => (await coach()).askIfWinnable(),
  expert: async () => (await coach()).askTheExpert(),
};
onClick("do", (name, button) => commands[name](button));
onClick("switch-to", (slug) => slug === table.variant.slug || dealer.switchLevel(slug));
Object.assign(table.keyboard.keys, {
  h: commands.hint,
  u: commands.undo,
  r: commands.redo,
  p: commands.pause,
  n: () => dialog("game-menu").showModal(),
  "ctrl+z": commands.undo,
  "ctrl+y": commands.redo,
  "ctrl+shift+z": commands.redo,
});

table.addEventListener("change", () => clock.changed());
table.addEventListener("change", showControls);
table.addEventListener("change", () => deadEnd.changed());
table.addEventListener("finish", async () => (await import("./result.js")).showResult(table));
table.addEventListener("replaced", (event) =>
  dealer.follow(/** @type {CustomEvent} */ (event).detail),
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
// Not needed to play, but fetched soon, while there is a connection.
setTimeout(() => import("./result.js").catch(() => {}));
if (start.seconds_left !== null) {
  const { keepDeadline } = await import("./deadline.js");
  keepDeadline(table.session, start.seconds_left);
}

function showControls() {
  const { view, variant, isPlaying } = game;
  const usable = {
    hint: isPlaying,
    resign: isPlaying,
    coach: isPlaying,
    consult: isPlaying,
    pause: isPlaying,
    undo: isPlaying && view.can_undo,
    redo: session().state.canRedo,
  };
  // Not `disabled`, which would drop the keyboard's focus from a button that has just been used.
  for (const [name, isUsable] of Object.entries(usable))
    for (const button of all(`[data-do=${name}]`)) button.ariaDisabled = String(!isUsable);
  for (const control of all("[data-aid]")) control.hidden = !game.allowsAids;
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

  if (isPlaying) byId("over").hidden = true;
}
