/** A puzzle: the real table, with one goal, no stock and no Undo. */

import { byId, closeDialogs, pageData, setText } from "../lib/dom.js";
import { gettext, sentences } from "../lib/i18n.js";
import { TURNING } from "../board/cards.js";
import { loadShape } from "../board/shapes.js";
import { sound } from "../board/sound.js";
import { Table } from "../board/table.js";
import { announce, hush, notify } from "../board/voice.js";
import { withFullStop } from "../board/words.js";
import { confirm } from "../table/confirm.js";
import { earnedBy } from "../table/earned.js";
import { markUnknown } from "../table/unknown.js";
import { Answer } from "./answer.js";
import { openAttempt, transport, withoutStock } from "./attempt.js";
import * as words from "./words.js";

/** @import {Action, Variant} from "../board/types.js" */
/** @import {Attempt} from "./attempt.js" */

class PuzzleTable extends Table {
  /** As the server last had it. */
  get attempt() {
    return /** @type {Attempt} */ (this.session.state.saved.confirmed);
  }

  /** @param {Action | {type: "redo"}} action */
  act(action) {
    const isOntoUnknown = action.type === "move" && this.piles[action.to]?.at(-1) === TURNING;
    if (action.type !== "deal" && !isOntoUnknown) return super.act(action);
    this.hand.hold(null);
    notify(
      isOntoUnknown
        ? gettext("In a puzzle, a card that turns up stays unknown and cannot be used.")
        : gettext("A puzzle has no Undo, and no cards to deal."),
    );
    return false;
  }
}

/** @type {{variants: Record<string, Variant>, route: string}} */
const { variants, route } = pageData("start");
const opened = await openAttempt(route);
if (opened) {
  await loadShape(variants[opened.variant].tables);
  begin(opened);
}

/** @param {Attempt} first */
function begin(first) {
  // So that a reload shows this puzzle's result, and the address can be passed on.
  history.replaceState(null, "", `/puzzles/${first.number}/`);
  describe(first);
  const table = new PuzzleTable(withoutStock(variants[first.variant], first), first, transport);
  const { board, keyboard } = table;
  const { drawn } = board;
  board.drawn = () => {
    drawn();
    markUnknown(board);
  };

  keyboard.keys.h = () => announce(spoken(table.attempt));
  for (const key of ["u", "ctrl+z"])
    keyboard.keys[key] = () => notify(gettext("A puzzle has no Undo, and no cards to deal."));
  byId("give-up").onclick = async () => {
    const stakes = gettext("It counts as a miss, and you will see the answer.");
    if (await confirm(gettext("Give up on this puzzle?"), stakes, gettext("Give up")))
      table.act({ type: "resign" });
  };
  // After the table has finished with the last reply, and said what the move did.
  table.addEventListener("finish", () => setTimeout(() => finish(table, !first.outcome)));
  table.start();
  if (!first.outcome) announce(spoken(first));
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
  const answer = new Answer(table, attempt.outcome);
  if (!isNews) return;
  const isSolved = attempt.outcome.result === "solved";
  if (isSolved) {
    sound("win");
    earnedBy(attempt.id).then((text) => setText("earned", text));
  } else answer.play();
  byId(isSolved ? "next-puzzle" : "answer-play").focus();
}

/** @param {Attempt} attempt */
function describe(attempt) {
  const { outcome } = attempt;
  const ending = outcome?.result === "solved" ? "solved" : "missed";
  byId("puzzle").dataset.state = outcome ? ending : "playing";
  setText("puzzle-name", words.name(attempt));
  setText("puzzle-rating", words.standing(attempt));
  setText("puzzle-title", words.title(attempt));
  setText("puzzle-words", words.text(attempt));
  byId("give-up").hidden = Boolean(outcome);
  byId("next-puzzle").hidden = !outcome;
  byId("daily-puzzle").hidden = attempt.is_daily;
}

/** @param {Attempt} attempt */
function spoken(attempt) {
  const [title, rating] = [words.title(attempt), words.standing(attempt)].map(withFullStop);
  return sentences(title, words.text(attempt), rating);
}
