/** A quest's table. */

import { call } from "../lib/api.js";
import { byId, closeDialogs, pageData } from "../lib/dom.js";
import { gettext, sentences } from "../lib/i18n.js";
import { loadShape } from "../board/shapes.js";
import { prune } from "../board/storage.js";
import { Table } from "../board/table.js";
import { announce, notify } from "../board/voice.js";
import { summary } from "../board/words.js";
import { confirm } from "../table/confirm.js";
import { addAids } from "../table/controls.js";
import { firstDeal } from "../table/first.js";
import { standing } from "./goal.js";
import { isFew, leftText, progressText, showStanding, standingText } from "./meter.js";
import { MISSES, MissNotice } from "./miss.js";
import { showResult } from "./result.js";
import { tellZone, zone } from "./zone.js";

/** @import {Action, Snapshot, Variant} from "../board/types.js" */
/** @import {Goal} from "./goal.js" */

/**
 * @type {{variant: Variant, game: Snapshot | null, day: string, number: number, goal: Goal,
 *   tries_to_line: number}}
 */
const start = pageData("start");
const { variant, goal } = start;
tellZone();
const first = start.game ?? (await firstDeal(`quests/${start.day}/${start.number}/`, { zone }));
await loadShape(variant.tables);

class QuestTable extends Table {
  /** @param {Action | {type: "redo"}} action */
  act(action) {
    const { type } =
      action.type === "redo" ? (this.session.state.saved.undone.at(-1) ?? action) : action;
    if (type === "deal" && goal.deals && now.left === 0 && this.isPlaying) {
      miss.show(MISSES.deals);
      return false;
    }
    // Undo is the one action that a try with no moves left still takes.
    if (type === "undo" && now.progress < goal.target) this.session.refusal = null;
    return super.act(action);
  }
}

const table = new QuestTable(variant, first);
const miss = new MissNotice(table, goal);
let now = standing(goal, table.session.state);
/** How many more tries must be made before the line is offered, with the one on the table. */
let triesToLine = start.tries_to_line;
let isRestarting = false;

addAids(table, () => miss.show(MISSES.stuck), {
  again: tryAgain,
  line: showLine,
  dismiss: () => miss.close(),
});
Object.assign(table.keyboard.keys, {
  n: tryAgain,
  s: () => announce(sentences(standingText(now), summary(variant, table.view))),
});

table.addEventListener("change", changed);
table.addEventListener("finish", () => table.view.status === "won" && showResult(table, start));
table.addEventListener("replaced", () => location.reload());
table.start();
announce(standingText(now));
prune();
// Back from the house's line, which starts at the opening.
if (location.search === "?again") {
  history.replaceState(null, "", location.pathname);
  tryAgain();
}

function changed() {
  const before = now;
  now = standing(goal, table.session.state);
  // This also stops the cards that go home by themselves, which the server would refuse.
  if (now.progress >= goal.target) table.session.refusal = { code: "game_over" };
  else if (goal.moves && now.left === 0)
    table.session.refusal = { code: "out_of_moves", text: MISSES.moves };
  else table.session.refusal = null;

  showStanding(now);
  miss.changed(now);
  byId("line").hidden = triesToLine > 0;
  byId("miss-line").hidden = triesToLine - Number(isPlayed()) > 0;
  const news = sentences(
    now.progress > before.progress && progressText(now.progress),
    now.left !== before.left && isFew(now.left) && leftText(now.left),
  );
  // After the words for the move itself.
  if (news) setTimeout(() => announce(news));
}

function isPlayed() {
  return table.view.can_undo || table.view.seq > 1;
}

async function tryAgain() {
  const isAgreed =
    !(table.isPlaying && isPlayed()) ||
    miss.isShown ||
    (await confirm(
      gettext("Start this quest again?"),
      gettext("This try ends, and you get the same cards again. Tries are free."),
      gettext("Try again"),
    ));
  if (!isAgreed || isRestarting) return;
  isRestarting = true;
  await table.session.flush();
  const { ok, body } = await call("POST", `games/${table.view.id}/restart/`);
  isRestarting = false;
  if (!ok) return notify(body.detail);
  // The quest has closed meanwhile, and its day's page says so.
  if (!body.quest) return location.reload();
  triesToLine -= Number(isPlayed());
  closeDialogs();
  table.load(variant, body);
  announce(standingText(now));
}

async function showLine() {
  const isAgreed =
    table.view.coached ||
    (await confirm(
      gettext("See how it is done?"),
      gettext("The quest still counts when you do it, and is marked as done with help."),
      gettext("Show how"),
    ));
  if (!isAgreed) return;
  await table.session.flush();
  location.assign("how/");
}
