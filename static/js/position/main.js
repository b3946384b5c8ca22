/** The analysis board, on a position that was typed in. */

import { byId, pageData, setText } from "../lib/dom.js";
import { Marks } from "../board/marks.js";
import { Board } from "../board/render.js";
import { loadShape } from "../board/shapes.js";
import { blindlyAfter } from "../table/coach/endings.js";
import { Explorer } from "../table/coach/explorer.js";

/** @import {Piles, Play, Variant} from "../board/types.js" */

const RUN = 13;

/** @type {{variant: Variant, piles: Piles}} */
const { variant, piles } = pageData("start");
await loadShape(variant.tables);
const board = new Board(byId("board"), variant, piles);
const after = (/** @type {Play[]} */ plays) => blindlyAfter(variant, { score: 0, piles }, plays);
const explorer = new Explorer(new Marks(board), {
  frame: after([]),
  after,
  question: (_, frame) => ({
    route: "lines/",
    body: { variant: variant.slug, piles: frame.piles },
  }),
});

explorer.addEventListener("change", () => {
  const { runs, deals_left, piles: now } = explorer.game.view;
  setText("runs", runs);
  setText("deals", deals_left);
  byId("change-position").setAttribute("href", `?${asTyped(now, deals_left)}`);
});
board.reset(variant, piles);
explorer.open();

/**
 * The form's fields for a table.
 * @param {Piles} table
 * @param {number} deals
 */
function asTyped(table, deals) {
  const columns = Object.keys(table).filter((name) => name.startsWith("t"));
  const lines = columns.map((name) => table[name].map((card) => card ?? "#").join(" ") || "-");
  return new URLSearchParams({
    variant: variant.slug,
    columns: lines.join("\n"),
    deals: String(deals),
    runs: table.done.flatMap((card, at) => (card && at % RUN === 0 ? card[1] : [])).join(" "),
    edit: "",
  });
}
