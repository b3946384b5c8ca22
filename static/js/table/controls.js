/** The buttons and keys of a table for one player, with the server or without it. */

import { all, dialog, onClick } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { notify, tipOnce } from "../board/voice.js";
import { Clock } from "./clock.js";
import { answerTo } from "./confirm.js";
import { Hints } from "./hint.js";

/** @import {Table} from "../board/table.js" */
/** @import {Dealer} from "./dealer.js" */
/** @typedef {Record<string, (button?: Element) => unknown>} Commands By a button's `data-do`. */

/**
 * @param {Table} table
 * @param {Dealer} dealer
 * @param {Commands} own The page's own.
 */
export function addControls(table, dealer, own) {
  const { deadEnd } = dealer;
  const clock = new Clock(table);
  const pause = () => {
    if (!table.isPlaying) return;
    table.hand.putBack();
    clock.pause(answerTo("paused"));
  };
  addAids(table, () => deadEnd.show(), {
    new: () => dealer.newDeal(),
    restart: () => dealer.restart(),
    resign: () => dealer.giveUp(),
    dismiss: () => deadEnd.close(),
    pause,
    ...own,
  });
  Object.assign(table.keyboard.keys, { p: pause, n: () => dialog("game-menu").showModal() });
  if (matchMedia("(pointer: coarse) and (orientation: portrait) and (max-width: 30rem)").matches)
    tipOnce("turn", gettext("Turn your phone sideways for larger cards."));
}

/**
 * Hint, Undo and Redo, which are all that a quest's or a race's table shares with the others.
 * @param {Table} table
 * @param {() => void} onDeadEnd
 * @param {Commands} own
 */
export function addAids(table, onDeadEnd, own) {
  const hints = new Hints(table, onDeadEnd);
  /** @param {() => unknown} command */
  const aid = (command) => () =>
    table.view.aids ? command() : notify(gettext("Undo and Hint are off in this game."));

  /** @type {Commands} */
  const commands = {
    hint: aid(() => hints.showNext()),
    undo: aid(() => table.act({ type: "undo" })),
    redo: aid(() => table.act({ type: "redo" })),
    ...own,
  };
  onClick("do", (name, button) => commands[name](button));
  Object.assign(table.keyboard.keys, {
    h: commands.hint,
    u: commands.undo,
    r: commands.redo,
    "ctrl+z": commands.undo,
    "ctrl+y": commands.redo,
    "ctrl+shift+z": commands.redo,
  });
  table.addEventListener("change", () => showControls(table));
}

/** @param {Table} table */
function showControls({ view, isPlaying, session }) {
  const usable = {
    hint: isPlaying,
    resign: isPlaying,
    coach: isPlaying,
    pause: isPlaying,
    undo: isPlaying && view.can_undo,
    redo: session.state.canRedo,
  };
  // Not `disabled`, which would drop the keyboard's focus from a button that has just been used.
  for (const [name, isUsable] of Object.entries(usable))
    for (const button of all(`[data-do=${name}]`)) button.ariaDisabled = String(!isUsable);
  for (const control of all("[data-aid]")) control.hidden = !view.aids;
  if (isPlaying) for (const over of all("#over")) over.hidden = true;
}
