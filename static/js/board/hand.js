/** The cards that the player has picked up. Pointer and keyboard both work through it. */

import { shake } from "./animate.js";
import { bestMove, liftRefusal, liftable, movesOf } from "./moves.js";
import { announce, hush, notify } from "./voice.js";
import { heldName, pileName } from "./words.js";

/** @import {Table} from "./table.js" */
/** @import {Held} from "./types.js" */

export class Hand {
  /** @type {Held | null} */
  held = null;
  /** @type {string[]} */
  targets = [];
  /** The held cards themselves, to notice if the position changes under them. */
  #cards = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * All that can be lifted from a pile.
   * @param {string} pile
   * @returns {Held}
   */
  most(pile) {
    const { tables, piles } = this.table;
    return { pile, count: liftable(tables, piles, pile) };
  }

  /**
   * Picks cards up, or says why they cannot be.
   * @param {Held} held
   */
  pickUp(held) {
    const { tables, piles, board } = this.table;
    if (!this.table.isPlaying) return false;
    const reason = liftRefusal(tables, piles, held);
    if (reason) {
      this.putBack();
      notify(reason, board.rectOf(held));
      return false;
    }
    hush();
    this.hold(held);
    const places = this.targets.map(pileName).join(", ");
    announce(
      `Holding ${heldName(piles, held)}. ${places ? `Can go to ${places}.` : "Nowhere to go."}`,
    );
    return true;
  }

  /**
   * Puts the held cards on a pile. If they do not fit but more or fewer of the same run do, those
   * go instead: on a small screen it is hard to touch just the right card.
   * @param {string} to
   */
  putDown(to) {
    const { tables, piles } = this.table;
    if (!this.held) return false;
    const { pile, count } = this.held;
    const counts = Array.from({ length: this.most(pile).count }, (_, index) => index + 1);
    const fitting = [count, ...counts].find((n) =>
      movesOf(tables, piles, { pile, count: n }).some((move) => move.to === to),
    );
    return this.table.act({ type: "move", from: pile, to, count: fitting ?? count });
  }

  /**
   * Sends cards to their best place.
   * @param {Held} held
   */
  sendOff(held) {
    const { tables, piles, board } = this.table;
    if (!this.pickUp(held)) return;
    const move = bestMove(tables, piles, held);
    this.putBack();
    if (move) {
      this.table.act(move);
    } else {
      board.sprites[held.pile].slice(-held.count).forEach(shake);
      notify(
        held.count > 1 ? "These cards have nowhere to go." : "This card has nowhere to go.",
        board.rectOf(held),
      );
    }
  }

  putBack() {
    if (this.held) this.hold(null);
  }

  /** Keeps hold through a change of position, unless it has changed the held cards. */
  reconsider() {
    if (this.held)
      this.hold(
        this.table.isPlaying && this.#describe(this.held) === this.#cards ? this.held : null,
      );
  }

  /** @param {Held | null} held Cards known to be liftable, to hold without a word. */
  hold(held) {
    const { tables, piles, marks, board } = this.table;
    this.held = held;
    this.#cards = held ? this.#describe(held) : "";
    this.targets = held ? movesOf(tables, piles, held).map((move) => move.to) : [];
    if (!held) board.release();
    marks.set({ held, targets: this.targets, chosen: null, hint: null });
  }

  /** @param {Held} held */
  #describe({ pile, count }) {
    const cards = this.table.piles[pile];
    return `${cards.length} ${cards.slice(-count)}`;
  }
}
