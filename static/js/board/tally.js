/** The figures beside the table. */

import { byId, setText } from "../lib/dom.js";
import { outOf } from "../lib/format.js";
import { gettext, pgettext } from "../lib/i18n.js";
import { progress } from "./words.js";

/** @import {Snapshot, Variant} from "./types.js" */

/**
 * @param {Variant} variant
 * @param {Snapshot} game
 */
export function showTally(variant, game) {
  const { cards, waste } = variant.tables.deal;
  const { label, figure } = progress(variant, game);
  setText("score", game.score);
  setText("moves", game.moves);
  show("runs", label, figure);
  if (waste?.turnovers)
    show(
      "deals",
      pgettext("time through the stock", "Pass"),
      outOf(game.turnovers + 1, waste.turnovers + 1),
    );
  else if (waste) show("deals", gettext("Stock"), game.piles.stock.length);
  else show("deals", gettext("Deals left"), game.deals_left);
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
