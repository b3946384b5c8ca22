/** The summary of a finished game. */

import { closeDialogs, dialog, setText } from "../lib/dom.js";
import { clockTime, plural } from "../lib/format.js";
import { glideTime } from "../board/animate.js";

/** @import {Table} from "../board/table.js" */

/** How long the celebration has the table to itself. */
const CELEBRATION_MS = 1100;

/** @param {Table} table */
export function showResult(table) {
  const { view, variant } = table;
  const isWon = view.status === "won";
  const help = [
    view.undos && plural(view.undos, "undo"),
    view.hints && plural(view.hints, "hint"),
  ].filter(Boolean);
  const how = isWon
    ? `with ${help.join(" and ") || "no undo or hint"}`
    : `${view.runs} of ${variant.runs} runs`;
  setText("result-title", isWon ? "You won!" : "Game over");
  setText("result-text", `${variant.name}, ${how}.`);
  setText("result-score", view.score);
  setText("result-moves", view.moves);
  setText("result-time", clockTime(view.seconds));

  setTimeout(
    () => {
      if (table.view.id !== view.id) return;
      closeDialogs();
      dialog("result").showModal();
    },
    isWon && glideTime() ? CELEBRATION_MS : 0,
  );
}
