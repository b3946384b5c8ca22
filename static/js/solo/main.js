/** The page for playing alone. */

import { all, byId, dialog, onClick, pageData, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { loadShape } from "../board/shapes.js";
import { prune } from "../board/storage.js";
import { Table } from "../board/table.js";
import { announce, notify } from "../board/voice.js";
import { Clock } from "./clock.js";
import { isDeadEnd } from "./deadend.js";
import { Dealer, explainResuming } from "./dealer.js";
import { firstDeal } from "./first.js";
import { Hints } from "./hint.js";
import { showResult } from "./result.js";
import { StrictChoice } from "./strict.js";
import { dealKind } from "./winnable.js";

/** @import {Snapshot, Variant} from "../board/types.js" */

/** The search for a dead end waits for a pause in play. */
const PAUSE_MS = 500;

/**
 * @type {{variant: Variant, game: Snapshot | null, deal_route: string, seconds_left: number | null}}
 */
const start = pageData("start");
const first =
  start.game ?? (await firstDeal(start.deal_route, { variant: start.variant.slug, ends: [] }));
await loadShape(start.variant.tables);
const table = new Table(start.variant, first);
const { game, board, marks, hand } = table;
// A function, because each game on this table has a session of its own.
const session = () => table.session;
const deadEnd = byId("dead-end");
const dealer = new Dealer({
  game,
  session,
  act: (action) => table.act(action),
  load: (variant, snapshot, isKept) => table.load(variant, snapshot, isKept),
  winIfDecided: () => table.winIfDecided(),
  isHopeless: () => !deadEnd.hidden,
});
const hints = new Hints({ game, session, board, marks, hand }, showDeadEnd);
const clock = new Clock({ game, session });
const strictChoice = new StrictChoice({ game, session });
let pause = 0;

/** @param {() => unknown} command */
const aid = (command) => () =>
  game.allowsAids ? command() : notify(gettext("Undo and Hint are off in this game."));

async function coach() {
  const { coachOf } = await import("../coach/table.js");
  return coachOf({
    game,
    session,
    marks,
    act: (action) => table.act(action),
    winIfDecided: () => table.winIfDecided(),
    onChange: (listener) => table.addEventListener("change", listener),
  });
}

/** @type {Record<string, () => unknown>} */
const commands = {
  hint: aid(() => hints.showNext()),
  undo: aid(() => table.act({ type: "undo" })),
  redo: aid(() => table.act({ type: "redo" })),
  new: () => dealer.newDeal(),
  restart: () => dealer.restart(),
  resign: () => dealer.giveUp(),
  coach: async () => (await coach()).askIfWinnable(),
  expert: async () => (await coach()).askTheExpert(),
};
onClick("do", (name) => commands[name]());
onClick("switch-to", (slug) => slug === table.variant.slug || dealer.switchLevel(slug));
Object.assign(table.keyboard.keys, {
  h: commands.hint,
  u: commands.undo,
  r: commands.redo,
  n: () => dialog("game-menu").showModal(),
  "ctrl+z": commands.undo,
  "ctrl+y": commands.redo,
  "ctrl+shift+z": commands.redo,
});

table.addEventListener("change", () => clock.changed());
table.addEventListener("change", showControls);
table.addEventListener("finish", () => showResult(table));
table.addEventListener("replaced", (event) =>
  dealer.follow(/** @type {CustomEvent} */ (event).detail),
);
table.start();
// After midnight this address would mean another deal, and a reload would lose sight of this one.
if (table.view.day) history.replaceState(null, "", `/games/${table.view.id}/`);
explainResuming();
strictChoice.followLink();
prune();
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
    undo: isPlaying && view.can_undo,
    redo: session().state.canRedo,
  };
  // Not `disabled`, which would drop the keyboard's focus from a button that has just been used.
  for (const [name, isUsable] of Object.entries(usable))
    for (const button of all(`[data-do=${name}]`)) button.ariaDisabled = String(!isUsable);
  for (const control of all("[data-aid]")) control.hidden = !game.allowsAids;
  for (const button of all("#ask-expert")) button.hidden = view.ranked || !isPlaying;
  for (const button of all("[data-do=restart]")) button.hidden = isPlaying && Boolean(view.strict);
  strictChoice.show();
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
  deadEnd.hidden = true;
  clearTimeout(pause);
  if (isPlaying && session().isSaved)
    pause = setTimeout(() => isDeadEnd(variant, view) && showDeadEnd(), PAUSE_MS);
}

function showDeadEnd() {
  deadEnd.hidden = false;
  if (game.view.kind === "league") announce(gettext("No useful move is left."));
  else if (game.view.strict) announce(gettext("No useful move is left. You can start a new deal."));
  else announce(gettext("No useful move is left. You can undo, restart or start a new deal."));
}
