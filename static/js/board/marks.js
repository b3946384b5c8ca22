/** Highlights over the cards: what is held, where it may go, what it fits, and the hint. */

import { append } from "../lib/dom.js";
import { prefers } from "../lib/preferences.js";
import { translation } from "./animate.js";
import { cardsFitted } from "./fits.js";
import { distance } from "./geometry.js";
import { shapeOf } from "./shapes.js";

/** @import {Board} from "./render.js" */
/** @import {Held, Play} from "./types.js" */

/**
 * @typedef {object} Marked
 * @property {Held | null} held
 * @property {Held | null} pointed What the pointer is over, if the player wants its fits lit.
 * @property {string[]} targets Where the held cards may go.
 * @property {string | null} chosen Where they would go if they were dropped now.
 * @property {{cards: Held | null, targets: string[]} | null} hint
 */

/** @type {Marked} */
export const UNMARKED = { held: null, pointed: null, targets: [], chosen: null, hint: null };

export class Marks {
  #marked = UNMARKED;
  /** @type {Map<string, HTMLElement>} */
  #markers = new Map();
  #arrow;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.#arrow = append("div", "arrow", board.element);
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
    const { held, pointed, targets, chosen, hint } = this.#marked;
    const { variant, piles } = this.board;
    const subject = prefers("fits") && (held ?? pointed);
    const fitted = subject ? cardsFitted(shapeOf(variant.tables), piles, subject) : [];
    for (const [pile, sprites] of Object.entries(this.board.sprites)) {
      /** @type {(cards: Held | null | undefined, index: number) => boolean} */
      const among = (cards, index) => cards?.pile === pile && index >= sprites.length - cards.count;
      sprites.forEach(({ element }, index) => {
        element.classList.toggle("held", among(held, index) && !this.board.dragged.length);
        element.classList.toggle("hinted", among(hint?.cards, index));
        const fits = fitted.some(
          (card) => card.pile === pile && card.count === sprites.length - index,
        );
        element.classList.toggle("fitted", fits);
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
    this.#arrow.hidden = !hint?.cards;
    if (hint?.cards) this.#aim(hint.cards, hint.targets[0]);
  }

  /**
   * Lays the arrow from the first of some cards to the last of a pile, below their indexes.
   * @param {Held} cards
   * @param {string} pile
   */
  #aim(cards, pile) {
    const { cardWidth, floor } = this.board.layout;
    const [from, to] = [cards, { pile, count: 1 }].map((held) => {
      const { x, y } = this.board.rectOf(held);
      const isAlone = held.count === 1 && y + cardWidth < floor;
      return { x: x + cardWidth / 2, y: y + cardWidth * (isAlone ? 0.8 : 0.4) };
    });
    Object.assign(this.#arrow.style, {
      translate: translation(from),
      width: `${distance(from, to)}px`,
      rotate: `${Math.atan2(to.y - from.y, to.x - from.x)}rad`,
    });
  }
}
