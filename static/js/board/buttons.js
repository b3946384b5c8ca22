/** A named button over each pile, for the keyboard and screen readers, and the way among them. */

import { append } from "../lib/dom.js";
import { translation } from "./animate.js";
import { distance } from "./geometry.js";

/** @import {Hand} from "./hand.js" */
/** @import {Board} from "./render.js" */
/** @import {ShownGame} from "./shown.js" */

export class PileButtons {
  /** The one pile that is in the tab order: the arrows move among the rest. */
  cursor = "";
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();

  /**
   * @param {{game: ShownGame, board: Board, hand: Hand}} parts
   * @param {(pile: string) => void} activate
   */
  constructor({ game, board, hand }, activate) {
    this.game = game;
    this.board = board;
    this.hand = hand;
    this.activate = activate;
  }

  get hasFocus() {
    return this.board.element.contains(document.activeElement);
  }

  /** Lays each button over the cards that it would pick up, and names it. */
  draw() {
    const { variant, view, shape } = this.game;
    const { board, hand } = this;
    const { slots, zones, lanes, dealer } = board.layout;
    const { hasFocus } = this;
    if (String(Object.keys(slots)) !== String([...this.#buttons.keys()])) this.#make();
    for (const [pile, button] of this.#buttons) {
      button.hidden = !zones[pile];
      if (button.hidden) continue;
      const isWhole = pile === dealer || (pile === "done" && !shape.layout.discards);
      const rect = isWhole ? zones[pile] : board.rectOf(hand.most(pile));
      Object.assign(button.style, {
        translate: translation(rect),
        width: `${rect.width}px`,
        height: `${rect.height}px`,
      });
      const label = shape.words.label(variant, view, pile);
      if (button.ariaLabel !== label) button.ariaLabel = label;
    }
    if (zones[this.cursor]) return;
    // The pile has gone, as a card of the pyramid does, and must not take the focus with it.
    const playable = Object.keys(zones).filter((pile) => hand.most(pile).count);
    const next = slots[this.cursor] ? this.#nearest(playable) : (lanes[0] ?? playable[0]);
    this.#moveCursor(next ?? dealer);
    if (hasFocus) this.focus(this.cursor);
  }

  /** @param {string} pile */
  focus(pile) {
    this.#buttons.get(pile)?.focus();
  }

  /**
   * Moves along the columns or the pyramid's rows, and then the other piles, as they are seen.
   * @param {number} by
   */
  step(by) {
    const { zones } = this.board.layout;
    const { main } = this.game.shape.layout;
    const others = Object.keys(zones)
      .filter((pile) => !main.includes(pile))
      .sort((a, b) => zones[a].x - zones[b].x || zones[a].y - zones[b].y);
    const names = [...main.filter((pile) => zones[pile]), ...others];
    const index = names.indexOf(this.cursor) + (this.hasFocus ? by : 0);
    this.focus(names[(index + names.length) % names.length]);
  }

  /**
   * Moves to the nearest pile above, or below if `by` is negative.
   * @param {number} by
   */
  climb(by) {
    const { zones } = this.board.layout;
    const { y } = zones[this.cursor];
    const beyond = Object.keys(zones).filter((pile) => (y - zones[pile].y) * by > 0);
    this.focus(this.#nearest(beyond) ?? this.cursor);
  }

  /**
   * @param {string[]} piles
   * @returns {string | undefined}
   */
  #nearest(piles) {
    const { slots } = this.board.layout;
    const away = (/** @type {string} */ pile) => distance(slots[pile][0], slots[this.cursor][0]);
    return piles.sort((a, b) => away(a) - away(b))[0];
  }

  #make() {
    const { element, layout } = this.board;
    for (const button of this.#buttons.values()) button.remove();
    this.#buttons.clear();
    this.cursor = "";
    for (const pile of Object.keys(layout.slots)) {
      const button = append("button", "pile", element);
      button.dataset.pile = pile;
      button.addEventListener("focus", () => this.#moveCursor(pile));
      // A click with no pointer behind it comes from Enter, Space or a screen reader.
      button.addEventListener("click", (event) => event.detail === 0 && this.activate(pile));
      this.#buttons.set(pile, button);
    }
  }

  /** @param {string} pile */
  #moveCursor(pile) {
    this.cursor = pile;
    for (const [name, button] of this.#buttons) button.tabIndex = name === pile ? 0 : -1;
  }
}
