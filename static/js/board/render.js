/** Draws positions. It is given each one whole, and works out for itself what has to move. */

import { append } from "../lib/dom.js";
import { prefers } from "../lib/preferences.js";
import { fly, glideTime, place, translation, turn, whereNow } from "./animate.js";
import { FAN_Z, bounds, layOut } from "./layout.js";
import { isKnown, liftable } from "./moves.js";
import { Sprite, rematch } from "./sprites.js";

/** @import {Held, Piles, Point, Rect, Spot, Variant} from "./types.js" */

const DRAGGED_Z = 2000;
/** However many cards are dealt at once, the last sets off within this many glides. */
const LONGEST_DEAL = 3;

export class Board {
  /** @type {Record<string, Sprite[]>} */
  sprites = {};
  /** @type {Sprite[]} */
  dragged = [];
  /** Called after each drawing, for whatever else is laid over the cards. */
  drawn = () => {};
  /** @type {string | null} */
  #fanned = null;
  /** @type {HTMLElement[]} */
  #slots = [];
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
   * @param {boolean} deal
   */
  reset(variant, piles, deal) {
    for (const { element } of Object.values(this.sprites).flat()) element.remove();
    Object.assign(this, { variant, piles, dragged: [] });
    this.#fanned = null;
    this.#fit();
    const stock = Array.from({ length: variant.cards }, () => new Sprite(this.element));
    for (const sprite of stock) {
      sprite.paint(this.layout.large);
      place(sprite, { ...this.layout.slots.stock[0], z: 0 });
    }
    this.sprites = rematch({ stock }, piles);
    this.#draw(deal);
  }

  /** @param {Piles} piles */
  show(piles) {
    this.piles = piles;
    this.sprites = rematch(this.sprites, piles);
    this.#draw(true);
  }

  get fanned() {
    return this.#fanned;
  }

  /** @param {string | null} pile A column to spread out, or null to close it up again. */
  fan(pile) {
    if (pile === this.#fanned) return;
    this.#fanned = pile;
    this.#draw(true);
  }

  /**
   * Takes cards out of the layout's hands, until `release`.
   * @param {Held} held
   */
  grab({ pile, count }) {
    this.dragged = this.sprites[pile].slice(-count);
    for (const { element } of this.dragged) element.classList.add("dragged");
  }

  /** @param {Point} point Where the first of the grabbed cards is to be. */
  dragTo({ x, y }) {
    const step = Math.min(this.layout.strip, (this.#size.height * 0.6) / this.dragged.length);
    this.dragged.forEach((sprite, index) =>
      place(sprite, { x, y: y + index * step, z: DRAGGED_Z + index }),
    );
  }

  /** Lets go of the grabbed cards. They fly to wherever the next `show` says that they belong. */
  release() {
    for (const { element } of this.dragged) element.classList.remove("dragged");
    this.dragged = [];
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
      largePrint: prefers("large_print"),
      fanned: this.#fanned,
    };
    return layOut(this.#size, this.variant, this.piles, options);
  }

  /** Sets what changes only with the board's size or its game. */
  #fit() {
    this.layout = this.#layOut();
    this.element.style.setProperty("--card-width", `${this.layout.cardWidth}px`);
    for (const slot of this.#slots) slot.remove();
    this.#slots = Object.entries(this.layout.slots).flatMap(([name, points]) =>
      points.map((point) => {
        const slot = append("div", `slot slot-${name}`, this.element);
        slot.style.translate = translation(point);
        slot.style.zIndex = "-1";
        return slot;
      }),
    );
  }

  /** @param {boolean} wanted Whether to animate. */
  #draw(wanted) {
    const animated = wanted && glideTime() > 0;
    const layout = (this.layout = this.#layOut());
    this.element.classList.toggle("fanning", this.#fanned !== null);

    const cards = Object.entries(this.sprites).flatMap(([pile, sprites]) =>
      sprites.map((sprite, index) => ({ sprite, pile, index, spot: layout.spots[pile][index] })),
    );
    const movers = cards
      .filter(
        ({ sprite, spot }) => !this.dragged.includes(sprite) && !isSameSpot(sprite.spot, spot),
      )
      .map((card) => ({
        ...card,
        from: whereNow(card.sprite),
        source: card.sprite.pile,
        last: card.sprite.spot,
      }));
    const dealt = movers
      .filter(({ source, pile }) => source === "stock" && pile !== "stock")
      .sort((a, b) => this.#depth(b) - this.#depth(a));
    const finished = movers.filter(({ source, pile }) => source !== "done" && pile === "done");

    for (const mover of movers) {
      const { sprite, spot, from, pile, source, last } = mover;
      const wasFlying = sprite.flight !== null;
      place(sprite, spot);
      if (!animated) continue;
      const landed = () => sprite.paint(this.layout.large) && turn(sprite);
      const above = wasFlying || pile !== source || Math.max(last.z, spot.z) >= FAN_Z;
      if (finished.includes(mover)) {
        // A run is seen whole on its column before it leaves, Ace first.
        const depth = finished.indexOf(mover);
        const head = finished[0].last;
        const step = Math.min(
          layout.strip,
          (this.#size.height - head.y - layout.cardHeight) / finished.length,
        );
        const via = { x: head.x, y: head.y + depth * step, z: depth };
        fly(sprite, from, {
          via,
          wait: 0.5 + (1.5 * (finished.length - depth)) / finished.length,
          above,
          landed,
        });
      } else {
        const wait =
          Math.max(dealt.indexOf(mover), 0) * Math.min(0.15, LONGEST_DEAL / dealt.length);
        fly(sprite, from, { wait, above, landed });
      }
    }

    for (const card of cards) this.#dress(card, animated);
    this.drawn();
  }

  /** @param {{pile: string, index: number}} lying */
  #depth({ pile, index }) {
    return this.piles[pile].length - index;
  }

  /**
   * @param {{sprite: Sprite, pile: string, index: number, spot: Spot}} lying
   * @param {boolean} animated
   */
  #dress({ sprite, pile, index, spot }, animated) {
    const { piles, variant, layout } = this;
    const card = piles[pile][index];
    Object.assign(sprite, { card, pile });
    if (sprite.element.dataset.in !== pile) sprite.element.dataset.in = pile;
    // A card in flight turns over when it lands.
    if (!sprite.flight && sprite.paint(layout.large) && animated) turn(sprite);

    const isStuck =
      isKnown(card) &&
      variant.tables.columns.includes(pile) &&
      index < piles[pile].length - liftable(variant.tables, piles, pile);
    const { classList } = sprite.element;
    classList.toggle("stuck", isStuck);
    classList.toggle("covered", Boolean(spot.covered));
    classList.toggle("fanned", spot.z >= FAN_Z);
  }
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
function isSameSpot(a, b) {
  return a.x === b.x && a.y === b.y && a.z === b.z;
}
