/** The figures beside the table. */

import { byId, setText } from "../lib/dom.js";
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
  if (waste?.turnovers) show("deals", "Pass", `${game.turnovers + 1} of ${waste.turnovers + 1}`);
  else if (waste) show("deals", "Stock", game.piles.stock.length);
  else show("deals", "Deals left", game.deals_left);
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
