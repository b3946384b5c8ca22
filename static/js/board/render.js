/** Draws positions. It is given each one whole, and works out for itself what has to move. */

import { prefers, prefersLargeFaces } from "../lib/preferences.js";
import { glideTime, place, turn, whereNow } from "./animate.js";
import { TURNING, isKnown } from "./cards.js";
import { FAN_Z } from "./lanes.js";
import { launch } from "./flights.js";
import { bounds } from "./geometry.js";
import { fitted, layOut } from "./layout.js";
import { shapeOf } from "./shapes.js";
import { Slots } from "./slots.js";
import { Sprite, rematch } from "./sprites.js";

/** @import {Held, Piles, Point, Rect, Spot, Variant} from "./types.js" */

const DRAGGED_Z = 2000;

export class Board {
  /** @type {Record<string, Sprite[]>} */
  sprites = {};
  /** @type {Sprite[]} */
  dragged = [];
  /** Called after each drawing, for whatever else is laid over the cards. */
  drawn = () => {};
  /** How often the waste has been turned over, for the sign on an empty stock. */
  turnovers = 0;
  /** The column that `fan` has spread out. @type {string | null} */
  fanned = null;
  #slots = new Slots(this);
  #size;

  /**
   * @param {HTMLElement} element
   * @param {Variant} variant
   * @param {Piles} piles
   */
  constructor(element, variant, piles) {
    this.element = element;
    this.variant = variant;
    this.piles = piles;
    this.#size = element.getBoundingClientRect();
    this.layout = this.#layOut();
    const refit = () => {
      this.#size = element.getBoundingClientRect();
      this.#fit();
      this.#draw(false);
    };
    new ResizeObserver(refit).observe(element);
    document.addEventListener("preferences", refit);
  }

  /**
   * Clears the table for another game, and deals it from the stock if `deal` is set.
   * @param {Variant} variant
   * @param {Piles} piles
   * @param {boolean} [deal]
   */
  reset(variant, piles, deal = false, turnovers = 0) {
    for (const { element } of Object.values(this.sprites).flat()) element.remove();
    for (const leftOver of this.element.querySelectorAll(".confetti")) leftOver.remove();
    Object.assign(this, { variant, piles, turnovers, dragged: [] });
    this.element.classList.remove("celebrating");
    this.fanned = null;
    this.#fit();
    const stock = Array.from({ length: variant.cards }, () => new Sprite(this.element));
    const { slots, dealer, cardWidth } = this.layout;
    const { width, height } = this.#size;
    // A game with no stock is dealt from the player's edge of the table.
    const origin = slots[dealer]?.[0] ?? { x: (width - cardWidth) / 2, y: height };
    for (const sprite of stock) {
      sprite.paint(this.layout.large);
      place(sprite, { ...origin, z: 0 });
    }
    this.sprites = rematch({ stock }, piles);
    this.#draw(deal);
  }

  /** @param {Piles} piles */
  show(piles, turnovers = this.turnovers) {
    if (this.fanned && piles[this.fanned].length !== this.piles[this.fanned].length)
      this.fanned = null;
    Object.assign(this, { piles, turnovers });
    this.sprites = rematch(this.sprites, piles);
    this.#draw(true);
  }

  /** @param {string | null} pile A column to spread out, or null to close it up again. */
  fan(pile) {
    if (pile === this.fanned) return;
    this.fanned = pile;
    this.#draw(true);
  }

  /**
   * Starts dragging cards: drawing leaves them where `dragTo` puts them, until `release`.
   * @param {Held} held
   */
  grab({ pile, count }) {
    this.dragged = this.sprites[pile].slice(-count);
    for (const { element } of this.dragged) element.classList.add("dragged");
  }

  /** @param {Point} point Where the first of the grabbed cards is to be. */
  dragTo({ x, y }) {
    const step = Math.min(this.layout.strip, (this.#size.height * 0.6) / this.dragged.length);
    const fit = fitted(step, this.layout.index);
    this.dragged.forEach((sprite, index) =>
      place(sprite, { x, y: y + index * step, z: DRAGGED_Z + index, fit }),
    );
  }

  /** Lets go of the grabbed cards. They fly to wherever the next `show` says that they belong. */
  release() {
    for (const { element } of this.dragged) element.classList.remove("dragged");
    this.dragged = [];
  }

  /** Sends any grabbed cards back where they came from. */
  drop() {
    if (!this.dragged.length) return;
    this.release();
    this.#draw(true);
  }

  /**
   * The area of a pile's last `count` cards, or of its empty place.
   * @param {Held} held
   * @returns {Rect}
   */
  rectOf({ pile, count }) {
    const { spots, slots } = this.layout;
    return bounds(
      this.layout,
      spots[pile].length ? spots[pile].slice(-Math.max(count, 1)) : slots[pile].slice(0, 1),
    );
  }

  /**
   * @param {{clientX: number, clientY: number}} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    return { x: clientX - this.#size.x, y: clientY - this.#size.y };
  }

  #layOut() {
    const options = {
      leftHanded: prefers("left_handed"),
      largePrint: prefersLargeFaces(),
      fanned: this.fanned,
    };
    return layOut(this.#size, this.variant, this.piles, options);
  }

  /** Sets what changes only with the board's size or its game. */
  #fit() {
    this.layout = this.#layOut();
    this.element.style.setProperty("--card-width", `${this.layout.cardWidth}px`);
    this.#slots.fit();
  }

  /** @param {boolean} wanted Whether to animate. */
  #draw(wanted) {
    const animated = wanted && glideTime() > 0;
    const layout = (this.layout = this.#layOut());
    this.element.classList.toggle("fanning", this.fanned !== null);

    // Every place is read before any is set, so that styles are worked out only once.
    const movers = Object.entries(this.sprites).flatMap(([pile, sprites]) =>
      sprites.flatMap((sprite, index) => {
        const spot = layout.spots[pile][index];
        if (this.dragged.includes(sprite) || isSameSpot(sprite.spot, spot)) return [];
        const was = { source: sprite.pile, last: sprite.spot, wasFlying: sprite.flight !== null };
        return {
          ...was,
          sprite,
          spot,
          pile,
          depth: sprites.length - index,
          from: whereNow(sprite),
        };
      }),
    );
    for (const { sprite, spot } of movers) place(sprite, spot);
    if (animated) launch(this, movers, this.#size.height);

    for (const pile of Object.keys(this.sprites)) this.#style(pile, animated);
    this.#slots.draw();
    this.drawn();
  }

  /**
   * @param {string} pile
   * @param {boolean} animated
   */
  #style(pile, animated) {
    const { piles, variant, layout } = this;
    const cards = piles[pile];
    const shape = shapeOf(variant.tables);
    const free = shape.rules.liftable(piles, pile);
    // A waste and finished runs stay bright. Discarded pairs must not look like cards to play.
    const isDiscard = pile === "done" && shape.layout.discards;
    const staysBright = ["done", "waste", ...shape.rules.foundations].includes(pile);
    const canStick = layout.lanes.includes(pile) || isDiscard || (!staysBright && !free);
    // Until a dealt card is named, nothing is known of what it leaves stuck.
    const isSettled = isKnown(cards.at(-1));
    this.sprites[pile].forEach((sprite, index) => {
      const [card, spot] = [cards[index], layout.spots[pile][index]];
      const { classList, dataset } = sprite.element;
      Object.assign(sprite, { card, pile });
      if (dataset.in !== pile) dataset.in = pile;
      // A card in flight turns over when it lands.
      if (!sprite.flight && sprite.paint(layout.large) && animated) turn(sprite);
      if (isSettled || !isKnown(card))
        classList.toggle("stuck", canStick && isKnown(card) && index < cards.length - free);
      // Only a page on which nobody will name the card links unknown.css.
      classList.toggle("unknown", card === TURNING);
      classList.toggle("covered", Boolean(spot.covered));
      classList.toggle("fanned", spot.z >= FAN_Z);
    });
  }
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
function isSameSpot(a, b) {
  return a.x === b.x && a.y === b.y && a.z === b.z && a.edge === b.edge && a.fit === b.fit;
}
