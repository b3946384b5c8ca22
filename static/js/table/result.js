/** The summary of a finished game: what every table for one player shows. */

import { byId, closeDialogs, dialog, setText } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";
import { gettext } from "../lib/i18n.js";

/** @import {Table} from "../board/table.js" */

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
