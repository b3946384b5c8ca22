/** The outlines of the empty places, and the marks in them that say what each is for. */

import { append } from "../lib/dom.js";
import { translation } from "./animate.js";
import { dealRefusal, rulesOf } from "./moves.js";

/** @import {Board} from "./render.js" */

/** @type {Record<string, string>} */
const LABELS = { cell: "Cell", web: "Web", waste: "Waste" };

export class Slots {
  /** @type {{pile: string, element: HTMLElement}[]} */
  #slots = [];

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Makes them afresh, for another size or game. */
  fit() {
    const { layout, variant, element: felt } = this.board;
    const { tables } = variant;
    const rows = tables.kind === "pyramid" ? tables.rows.flat() : [];
    const sides = tables.kind === "pyramid" ? [] : tables.sides;
    for (const { element } of this.#slots) element.remove();
    this.#slots = Object.entries(layout.slots).flatMap(([pile, points]) =>
      (rows.includes(pile) ? [] : points).map((point) => {
        const element = append("div", `slot slot-${pile}`, felt);
        const side = sides.find(({ piles }) => piles.includes(pile));
        if (side) element.dataset.kind = side.kind;
        element.ariaHidden = "true";
        element.style.translate = translation(point);
        return { pile, element };
      }),
    );
  }

  draw() {
    for (const { pile, element } of this.#slots) {
      const mark = this.#mark(pile);
      if (element.dataset.mark !== mark) element.dataset.mark = mark;
    }
  }

  /**
   * A word, a rank, or one of the signs that board.css draws: `deal`, `turn` and `spent`.
   * @param {string} pile
   */
  #mark(pile) {
    const { variant, piles, layout } = this.board;
    const rules = rulesOf(variant.tables);
    if (pile === layout.dealer) {
      if (piles.stock.length) return "deal";
      return dealRefusal(variant.tables, this.board) ? "spent" : "turn";
    }
    if (!("building" in rules)) return pile === "done" ? "Pairs" : (LABELS[pile] ?? "");
    if (pile === "done") return layout.slots.done.length > 1 ? "" : "Runs";
    const side = rules.tables.sides.find((each) => each.piles.includes(pile));
    const takes = side ? side.starts : rules.building(piles).space;
    if (!takes) return LABELS[side?.kind ?? ""];
    if (!takes.length) return "spent";
    return takes.every(([rank]) => rank === takes[0][0]) ? takes[0][0] : "";
  }
}
