/** A puzzle: the real table, with one goal, no stock and no Undo. */

import { byId, closeDialogs, pageData, setText } from "../lib/dom.js";
import { gettext, sentences } from "../lib/i18n.js";
import { loadShape } from "../board/shapes.js";
import { sound } from "../board/sound.js";
import { announce, hush, notify } from "../board/voice.js";
import { withFullStop } from "../board/words.js";
import { confirm } from "../table/confirm.js";
import { earnedBy } from "../table/earned.js";
import { Answer } from "./answer.js";
import { afresh, openAttempt, transport, withoutStock } from "./attempt.js";
import { BlindTable } from "./table.js";
import * as words from "./words.js";

/** @import {Action, Variant} from "../board/types.js" */
/** @import {Attempt} from "./attempt.js" */

const NO_UNDO = gettext("A puzzle has no Undo, and no cards to deal.");

class PuzzleTable extends BlindTable {
  /** As the server last had it. */
  get attempt() {
    return /** @type {Attempt} */ (this.session.state.saved.confirmed);
  }

  /** @param {Action | {type: "redo"}} action */
  objection(action) {
    return action.type === "deal" ? NO_UNDO : super.objection(action);
  }
}

/** @type {{variants: Record<string, Variant>, route: string}} */
const { variants, route } = pageData("start");
/** @type {Answer | undefined} */
let answer;

const opened = await openAttempt(route, readChoice());
if (opened) {
  await loadShape(variants[opened.variant].tables);
  begin(opened);
}

/** The level and goal in the address. They are shown in their form, and kept for the next puzzle. */
function readChoice() {
  const asked = new URLSearchParams(location.search);
  /** @type {Record<string, string>} */
  const choice = {};
  for (const select of byId("puzzle-choice").querySelectorAll("select")) {
    const value = asked.get(select.name);
    if (value) select.value = choice[select.name] = value;
  }
  /** @type {HTMLAnchorElement} */ (byId("next-puzzle")).search = location.search;
  return choice;
}

/** @param {Attempt} first */
function begin(first) {
  // So that a reload shows this puzzle's result, and the address can be passed on.
  history.replaceState(null, "", `/puzzles/${first.number}/${location.search}`);
  describe(first);
  const table = new PuzzleTable(withoutStock(variants[first.variant], first), first, transport);
  const { keys } = table.keyboard;

  keys.h = () => announce(spoken(table.attempt));
  keys.u = keys["ctrl+z"] = () => notify(NO_UNDO);
  byId("give-up").onclick = async () => {
    const stakes = gettext("It counts as a miss, and you will see the answer.");
    const question = gettext("Give up on this puzzle?");
    if (table.attempt.isRetry || (await confirm(question, stakes, gettext("Give up"))))
      table.act({ type: "resign" });
  };
  byId("try-again").onclick = () => tryAgain(table);
  // After the table has finished with the last reply, and said what the move did.
  table.addEventListener("finish", () => setTimeout(() => finish(table, table.attempt !== first)));
  table.start();
  if (!first.outcome) announce(spoken(first));
}

/** @param {PuzzleTable} table */
function tryAgain(table) {
  const { snapshot, transport: unrated } = afresh(table.attempt);
  answer?.close();
  table.transport = unrated;
  table.load(table.variant, snapshot);
  describe(snapshot);
  announce(spoken(snapshot));
  table.keyboard.buttons.focus(table.keyboard.buttons.cursor);
}

/**
 * @param {PuzzleTable} table
 * @param {boolean} isNews Whether it has only just ended.
 */
function finish(table, isNews) {
  const { attempt } = table;
  if (!attempt.outcome) return;
  hush();
  closeDialogs();
  describe(attempt);
  announce(spoken(attempt));
  answer = new Answer(table, attempt.outcome);
  if (!isNews) return;
  const { result } = attempt.outcome;
  if (result === "solved") {
    sound("win");
    if (!attempt.isRetry) earnedBy(attempt.id).then((text) => setText("earned", text));
  } else if (result === "gave_up") answer.play();
  byId(result === "solved" ? "next-puzzle" : "try-again").focus();
}

/** @param {Attempt} attempt */
function describe(attempt) {
  const { outcome } = attempt;
  const ending = outcome?.result === "solved" ? "solved" : "missed";
  const state = outcome ? ending : "playing";
  byId("puzzle").dataset.state = state;
  setText("puzzle-name", words.name(attempt));
  setText("puzzle-rating", words.standing(attempt));
  setText("puzzle-title", words.title(attempt));
  setText("puzzle-words", words.text(attempt, variants[attempt.variant].tables));
  byId("give-up").hidden = Boolean(outcome);
  byId("try-again").hidden = state !== "missed";
  byId("next-puzzle").hidden = !outcome;
  byId("daily-puzzle").hidden = attempt.is_daily;
}

/** @param {Attempt} attempt */
function spoken(attempt) {
  const [title, rating] = [words.title(attempt), words.standing(attempt)].map(withFullStop);
  return sentences(title, words.text(attempt, variants[attempt.variant].tables), rating);
}
