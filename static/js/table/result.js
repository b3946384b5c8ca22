/** The summary of a finished game: what every table for one player shows. */

import { append, byId, closeDialogs, dialog, setText } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";
import { gettext } from "../lib/i18n.js";

/** @import {Table} from "../board/table.js" */

/** @typedef {{code: string, text: string}} Highlight */

/**
 * The best thing about a result, and under it what the game earned.
 * @param {Highlight[]} highlights The best first.
 */
export function showHighlights(highlights) {
  const list = byId("result-highlights");
  list.replaceChildren();
  const best = highlights.find(({ code }) => code !== "earned");
  const earned = highlights.find(({ code }) => code === "earned");
  for (const { text } of [best ?? [], earned ?? []].flat()) append("li", "", list, text);
}

/** @param {Table} table */
export function showResult(table) {
  const { id, status, score, moves, seconds } = table.view;
  const isWon = status === "won";
  setText("result-title", isWon ? gettext("You won!") : gettext("Game over"));
  setText("result-score", score);
  setText("result-moves", moves);
  setText("result-time", clockTime(seconds));
  const show = () => {
    if (table.view.id !== id) return;
    closeDialogs();
    dialog("result").showModal();
    byId("over").hidden = false;
  };
  table.celebrated.then(() => setTimeout(show));
}
