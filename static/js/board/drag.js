/** Mouse, pen and touch: dragging, tapping, double-tapping and holding. */

import { gettext } from "../lib/i18n.js";
import { prefers } from "../lib/preferences.js";
import { distance, sharedArea } from "./geometry.js";
import { hitFan, hitTest } from "./layout.js";
import { tipOnce } from "./voice.js";

/** @import {Hand} from "./hand.js" */
/** @import {Marks} from "./marks.js" */
/** @import {Board} from "./render.js" */
/** @import {ShownGame} from "./shown.js" */
/** @import {Act, Held, Point, Rect} from "./types.js" */

/**
 * One press, from going down to coming up.
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {Held | null} on
 * @property {Point} start
 * @property {{clientX: number, clientY: number}} latest
 * @property {Point} grip Where the card is held, as fractions of its size, to survive a resize.
 * @property {boolean} inFan Whether it began while a column was fanned out.
 * @property {"pressing" | "fanning" | "dragging" | "spent"} state
 */

const HOLD_MS = 350;
const DOUBLE_TAP_MS = 400;
/** The slowest double click that Windows takes for one by default. */
const DOUBLE_DEAL_MS = 500;
/** How far a pointer may wander and still be tapping, in pixels. */
const SLOP = { mouse: 4, finger: 9, fanning: 16 };

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  #holdTimer = 0;
  /** `top` and `bottom` bound what showed of the card that was tapped. */
  #lastTap = { x: 0, y: 0, top: 0, bottom: 0, time: -Infinity, played: false };
  #lastDeal = -Infinity;
  /** @type {string | null} */
  #chosen = null;
  #pointed = "";

  /** @param {{game: ShownGame, board: Board, marks: Marks, hand: Hand, act: Act}} parts */
  constructor({ game, board, marks, hand, act }) {
    this.game = game;
    this.board = board;
    this.marks = marks;
    this.hand = hand;
    this.act = act;
    const { element } = board;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", (event) => this.#isOurs(event) && this.#end());
    element.addEventListener("pointerleave", () => this.#pointAt(null));
    addEventListener("blur", () => this.#end());
    // A long press fans a column, so no menu. A click must not focus a pile and show its ring.
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Keeps dragged cards under the pointer when the board is drawn afresh. */
  redrawn() {
    if (this.#press?.state === "dragging") this.#follow(this.#press);
    if (this.board.layout.squeezed.length && this.game.isPlaying)
      tipOnce("fan", gettext("Hold a long column to fan it out."));
  }

  /** @param {PointerEvent} event */
  #isOurs({ pointerId }) {
    return this.#press?.pointerId === pointerId;
  }

  /**
   * What lies at a point. While a column is fanned out, nothing else can be reached.
   * @param {Point} point
   */
  #at(point) {
    const { layout, fanned } = this.board;
    return fanned ? hitFan(layout, fanned, point) : hitTest(layout, point);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.#end();
    const { board } = this;
    const start = board.pointOf(event);
    const on = this.#at(start);
    const card = (on?.count && board.layout.spots[on.pile].at(-on.count)) || start;
    const grip = {
      x: (start.x - card.x) / board.layout.cardWidth,
      y: (start.y - card.y) / board.layout.cardHeight,
    };
    /** @type {Press} */
    const press = (this.#press = {
      pointerId: event.pointerId,
      on,
      start,
      latest: event,
      grip,
      inFan: board.fanned !== null,
      state: "pressing",
    });
    board.element.setPointerCapture(event.pointerId);
    this.#pointAt(on);

    // A slow tap on the column where the held cards are to go is still a tap.
    const canFan = on?.count && !press.inFan && !this.hand.targets.includes(on.pile);
    if (canFan && board.layout.squeezed.includes(on.pile)) {
      this.#holdTimer = setTimeout(() => {
        press.state = "fanning";
        board.fan(on.pile);
      }, HOLD_MS);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press) return this.#hover(event);
    if (!this.#isOurs(event) || press.state === "spent") return;
    press.latest = event;
    if (press.state !== "dragging") {
      const slop =
        press.state === "fanning"
          ? SLOP.fanning
          : event.pointerType === "mouse"
            ? SLOP.mouse
            : SLOP.finger;
      if (distance(this.board.pointOf(event), press.start) > slop) this.#startDrag(press);
    }
    if (press.state === "dragging") this.#follow(press);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (!press || !this.#isOurs(event)) return;
    if (press.state === "dragging") this.#drop(press, event);
    else if (press.state === "pressing" && press.inFan) this.#pickFromFan(press);
    else if (press.state === "pressing") this.#tap(press, event.timeStamp);
    this.#end();
  }

  /**
   * A fan stays open until a card is picked from it, or the felt is tapped.
   * @param {Press} press
   */
  #pickFromFan({ on }) {
    const { board, hand } = this;
    if (!on || on.count <= hand.most(on.pile).count) board.fan(null);
    if (on && prefers("one_tap")) hand.sendOff(on);
    else if (on) hand.pickUp(on);
  }

  #end() {
    const { board, hand } = this;
    const wasDragging = this.#press?.state === "dragging";
    this.#press = this.#chosen = null;
    clearTimeout(this.#holdTimer);
    board.element.classList.remove("dragging");
    if (wasDragging && board.dragged.length) hand.putBack();
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const { isPlaying } = this.game;
    const { board, hand } = this;
    const on = isPlaying ? this.#at(board.pointOf(event)) : null;
    this.#pointAt(on);
    const canLift = on !== null && on.count > 0 && on.count <= hand.most(on.pile).count;
    board.element.classList.toggle("can-lift", canLift);
    board.element.classList.toggle(
      "can-press",
      on !== null && (on.pile === board.layout.dealer || hand.targets.includes(on.pile)),
    );
  }

  /** @param {Held | null} on */
  #pointAt(on) {
    const pointed = on?.count && prefers("fits") ? on : null;
    const key = pointed ? `${pointed.pile} ${pointed.count}` : "";
    if (key !== this.#pointed) this.marks.set({ pointed });
    this.#pointed = key;
  }

  /** @param {Press} press */
  #startDrag(press) {
    const { board, hand, marks } = this;
    const { on } = press;
    // A slip of the hand on the stock or on bare felt is still a tap.
    if (!on?.count) return;
    if (press.state === "fanning" && on.count > hand.most(on.pile).count) return;
    clearTimeout(this.#holdTimer);
    board.fan(null);
    press.state = hand.pickUp(on) ? "dragging" : "spent";
    if (press.state === "spent") return;
    board.grab(on);
    board.element.classList.add("dragging");
    marks.draw();
  }

  /** @param {Press} press */
  #follow(press) {
    const { board, marks } = this;
    if (!board.dragged.length) return;
    const card = this.#cardRect(press);
    board.dragTo(card);
    const chosen = this.#target(card);
    if (chosen !== this.#chosen) marks.set({ chosen: (this.#chosen = chosen) });
  }

  /**
   * @param {Press} press
   * @param {PointerEvent} event
   */
  #drop(press, event) {
    const { board, hand } = this;
    if (!hand.held || !board.dragged.length) return;
    press.latest = event;
    const { pile, count } = hand.held;
    const card = this.#cardRect(press);
    // Dropped where it cannot go, the move is still tried, so that the player is told why.
    const to = this.#target(card) ?? this.#landing(card, (name) => name in board.piles);
    if (to && to !== pile) this.act({ type: "move", from: pile, to, count });
  }

  /**
   * @param {Press} press
   * @param {number} time
   */
  #tap({ on, start }, time) {
    const { hand, board } = this;
    const last = this.#lastTap;
    const isNear = distance(start, last) < 2 * SLOP.finger;
    const isSameCard = last.top <= start.y && start.y < last.bottom;
    const isDouble = time - last.time < DOUBLE_TAP_MS && isNear && isSameCard;
    const { held } = hand;
    const spots = on?.count ? board.layout.spots[on.pile].slice(-on.count) : [];
    const [top = -Infinity, bottom = Infinity] = spots.map(({ y }) => y);
    this.#lastTap = { ...start, top, bottom, time, played: false };
    if (on?.pile !== board.layout.dealer) this.#lastDeal = -Infinity;

    if (on?.pile === board.layout.dealer) {
      this.#deal(time);
    } else if (isDouble && last.played) {
      // One tap was enough, and the second must not fall on the card beneath.
    } else if (on?.count && hand.discard(on.pile)) {
      this.#lastTap.played = true;
    } else if (held && on && held.pile !== on.pile) {
      // If the cards will not go there, the player may have meant to pick up these instead.
      const canSwap = on.count > 0 && on.count <= hand.most(on.pile).count;
      if (!hand.putDown(on.pile) && canSwap) hand.hold(on);
    } else if (!on?.count) {
      hand.putBack();
    } else if (prefers("one_tap")) {
      hand.sendOff(on);
      this.#lastTap.played = true;
    } else if (held && isDouble) {
      hand.sendOff(held);
      this.#lastTap.time = -Infinity;
    } else if (held?.count === on.count) {
      hand.putBack();
    } else {
      hand.pickUp(on);
    }
  }

  /**
   * A double click deals one row. A waste is different: players tap through it as fast as they can.
   * @param {number} time
   */
  #deal(time) {
    if (!this.game.tables.deal.waste && time - this.#lastDeal < DOUBLE_DEAL_MS) return;
    if (this.act({ type: "deal" })) this.#lastDeal = time;
  }

  /** @param {Press} press */
  #cardRect({ latest, grip }) {
    const { board } = this;
    const { cardWidth: width, cardHeight: height } = board.layout;
    const { x, y } = board.pointOf(latest);
    return { x: x - grip.x * width, y: y - grip.y * height, width, height };
  }

  /**
   * Where a dragged card would be played if it were dropped.
   * @param {Rect} card
   */
  #target(card) {
    const { hand } = this;
    const pile = this.#landing(card, (name) => hand.targetFor(name));
    return (pile && hand.targetFor(pile)) ?? null;
  }

  /**
   * Of the piles that pass a test, the one that a dragged card overlaps most.
   * @param {Rect} card
   * @param {(pile: string) => unknown} test
   */
  #landing(card, test) {
    const { zones } = this.board.layout;
    const home = zones[this.#press?.on?.pile ?? ""];
    // Barely moved is a change of mind, not a move to the column next door.
    if (home && sharedArea(card, home) > 0.75 * card.width * card.height) return null;
    const covered = Object.keys(zones)
      .map((pile) => ({ pile, area: sharedArea(card, zones[pile]) }))
      .filter(({ pile, area }) => area && test(pile));
    return covered.sort((a, b) => b.area - a.area).at(0)?.pile ?? null;
  }
}
