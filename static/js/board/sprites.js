/** The elements that stand for cards, and which of them becomes which card of the next position. */

import { append } from "../lib/dom.js";
import { isKnown } from "./cards.js";

/** @import {Card, Piles, Spot} from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";

export class Sprite {
  /** @type {Card} */
  card = null;
  pile = "stock";
  /** @type {Spot} */
  spot = { x: NaN, y: NaN, z: NaN };
  /** @type {Animation | null} */
  flight = null;
  #use = document.createElementNS(SVG, "use");

  /** @param {HTMLElement} board */
  constructor(board) {
    this.element = append("div", "card", board);
    this.element.ariaHidden = "true";
    const art = this.element.appendChild(document.createElementNS(SVG, "svg"));
    art.setAttribute("class", "card-art");
    art.setAttribute("viewBox", "0 0 100 140");
    art.append(this.#use);
  }

  /**
   * Shows the face or back of the sprite's card, and says whether that turned it over.
   * @param {boolean} large
   */
  paint(large) {
    const was = this.#use.getAttribute("href");
    const face = this.spot.edge ? "edge" : large ? "large" : "card";
    const symbol = isKnown(this.card) ? `#${face}-${this.card}` : "#card-back";
    if (symbol !== was) this.#use.setAttribute("href", symbol);
    return was !== null && was.slice(-2) !== symbol.slice(-2);
  }
}

/**
 * Gives each card of `piles` a sprite. Those at the bottom of a pile that still fit stay put; the
 * rest go where the same card has appeared, or failing that to whatever place is left.
 *
 * A move, a deal, an undo and a correction from the server all come through here alike.
 * @param {Record<string, Sprite[]>} before
 * @param {Piles} piles
 * @returns {Record<string, Sprite[]>}
 */
export function rematch(before, piles) {
  /** @type {Record<string, Sprite[]>} */
  const after = {};
  /** @type {Sprite[]} */
  const loose = [];
  /** @type {{name: string, index: number}[]} */
  const vacant = [];

  for (const [name, cards] of Object.entries(piles)) {
    const sprites = before[name] ?? [];
    let kept = 0;
    while (kept < Math.min(sprites.length, cards.length) && mayBe(sprites[kept].card, cards[kept]))
      kept += 1;
    after[name] = sprites.slice(0, kept);
    loose.push(...sprites.slice(kept));
    for (let index = kept; index < cards.length; index += 1) vacant.push({ name, index });
  }

  const unmatched = vacant.filter(({ name, index }) => {
    const card = piles[name][index];
    const found = isKnown(card) ? loose.findIndex((sprite) => sprite.card === card) : -1;
    if (found >= 0) [after[name][index]] = loose.splice(found, 1);
    return found < 0;
  });
  for (const { name, index } of unmatched) after[name][index] = /** @type {Sprite} */ (loose.pop());
  return after;
}

/**
 * Whether the card that lay in a place may be the one there now. A card that has been seen is
 * never turning, so that one has come to fill the place.
 * @param {Card} was
 * @param {Card} now
 */
function mayBe(was, now) {
  return was === now || !isKnown(was) || now === null;
}
