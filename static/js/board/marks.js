/** Highlights over the cards: what is held, where it may go, and the hint. */

import { append } from "../lib/dom.js";
import { translation } from "./animate.js";

/** @import {Board} from "./render.js" */
/** @import {Held, Play} from "./types.js" */

/**
 * @typedef {object} Marked
 * @property {Held | null} held
 * @property {string[]} targets Where the held cards may go.
 * @property {string | null} chosen Where they would go if they were dropped now.
 * @property {{cards: Held | null, targets: string[]} | null} hint
 */

/** @type {Marked} */
export const UNMARKED = { held: null, targets: [], chosen: null, hint: null };

export class Marks {
  #marked = UNMARKED;
  /** @type {Map<string, HTMLElement>} */
  #markers = new Map();

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Partial<Marked>} changes */
  set(changes) {
    this.#marked = { ...this.#marked, ...changes };
    this.draw();
  }

  /**
   * Lights up a play as a hint.
   * @param {Play} play
   */
  pointOut(play) {
    const hint =
      play.type === "deal"
        ? { cards: null, targets: [this.board.layout.dealer] }
        : { cards: { pile: play.from, count: play.count }, targets: [play.to] };
    this.board.fan(null);
    this.set({ hint });
  }

  draw() {
    const { held, targets, chosen, hint } = this.#marked;
    for (const [pile, sprites] of Object.entries(this.board.sprites)) {
      /** @type {(cards: Held | null | undefined, index: number) => boolean} */
      const among = (cards, index) => cards?.pile === pile && index >= sprites.length - cards.count;
      sprites.forEach(({ element }, index) => {
        element.classList.toggle("held", among(held, index) && !this.board.dragged.length);
        element.classList.toggle("hinted", among(hint?.cards, index));
      });
    }

    const marked = [...targets, ...(hint?.targets ?? [])];
    for (const [pile, marker] of this.#markers) marker.hidden = !marked.includes(pile);
    for (const pile of marked) {
      const marker = this.#markers.get(pile) ?? append("div", "marker", this.board.element);
      this.#markers.set(pile, marker);
      marker.dataset.over = pile;
      marker.style.translate = translation(this.board.rectOf({ pile, count: 1 }));
      marker.classList.toggle("chosen", pile === chosen);
      marker.classList.toggle("hinted", !targets.includes(pile));
    }
  }
}
