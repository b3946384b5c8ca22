/** The outlines of the empty places, and the marks in them that say what each is for. */

import { append } from "../lib/dom.js";
import { translation } from "./animate.js";
import { dealRefusal } from "./moves.js";
import { shapeOf } from "./shapes.js";

/** @import {Board} from "./render.js" */
/** @import {SlotMark} from "./shape-types.js" */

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
    const shape = shapeOf(variant.tables);
    const rows = shape.layout.rows.flat();
    for (const { element } of this.#slots) element.remove();
    this.#slots = Object.entries(layout.slots).flatMap(([pile, points]) =>
      (rows.includes(pile) ? [] : points).map((point) => {
        const element = append("div", `slot slot-${pile}`, felt);
        const side = shape.rules.sides.find(({ piles }) => piles.includes(pile));
        if (side) element.dataset.kind = side.kind;
        element.ariaHidden = "true";
        element.style.translate = translation(point);
        return { pile, element };
      }),
    );
  }

  draw() {
    for (const { pile, element } of this.#slots) {
      const { sign = "", label = "" } = this.#mark(pile);
      if (element.dataset.mark !== sign) element.dataset.mark = sign;
      if (element.dataset.label === label) continue;
      element.dataset.label = label;
      element.style.setProperty("--letters", String(label.length || 1));
    }
  }

  /**
   * @param {string} pile
   * @returns {SlotMark}
   */
  #mark(pile) {
    const { variant, piles, layout } = this.board;
    if (pile !== layout.dealer)
      return shapeOf(variant.tables).words.slotMark(piles, pile, layout.slots[pile].length);
    if (piles.stock.length) return { sign: "deal" };
    return { sign: dealRefusal(variant.tables, this.board) ? "spent" : "turn" };
  }
}
