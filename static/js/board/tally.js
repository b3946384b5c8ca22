/** The figures beside the table. */

import { byId, setText } from "../lib/dom.js";
import { outOf } from "../lib/format.js";
import { gettext, pgettext } from "../lib/i18n.js";

/** @import {ShownGame} from "./shown.js" */

/** @param {ShownGame} game */
export function showTally({ variant, shape, view }) {
  const { cards, waste } = variant.tables.deal;
  const { label, figure } = shape.words.progress(variant, view);
  setText("score", view.score);
  setText("moves", view.moves);
  show("runs", label, figure);
  if (waste?.turnovers)
    show(
      "deals",
      pgettext("time through the stock", "Pass"),
      outOf(view.turnovers + 1, waste.turnovers + 1),
    );
  else if (waste) show("deals", gettext("Stock"), view.piles.stock.length);
  else show("deals", gettext("Deals left"), view.deals_left);
  byId("deals").parentElement?.toggleAttribute("hidden", !cards);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string | number} figure
 */
function show(id, label, figure) {
  const term = byId(id).previousElementSibling;
  if (term && term.textContent !== label) term.textContent = label;
  setText(id, figure);
}
