/** Deals and judges a game as the server would, by the board's own reading of the tables. */

import { takeBack } from "../board/guess.js";
import { refusal } from "../board/moves.js";
import { playKnowing } from "../table/frames.js";

/** @import {Action, Change, Piles, Refusal, Snapshot} from "../board/types.js" */
/** @import {Dealable} from "../site/offline/types.js" */

/**
 * A Fisher-Yates shuffle, from the browser's cryptographic generator.
 * @param {string[]} pack
 */
export function shuffled(pack) {
  const deck = [...pack];
  crypto.getRandomValues(new Uint32Array(deck.length)).forEach((random, index) => {
    const other = random % (index + 1);
    [deck[index], deck[other]] = [deck[other], deck[index]];
  });
  return deck;
}

export class Referee {
  /** The piles with every card named. @type {Piles} */
  #cards = {};
  /** The plays that stand, each with what it was made on. @type {Standing[]} */
  #standing = [];

  /** @typedef {{change: Change, cards: Piles, piles: Piles}} Standing */

  /**
   * @param {Dealable} variant
   * @param {string[]} deck
   */
  constructor(variant, deck) {
    const { opening, places } = variant;
    /** @type {Piles} */
    const piles = {};
    for (const [name, indexes] of Object.entries(places)) {
      this.#cards[name] = indexes.map((index) => deck[index]);
      piles[name] = this.#cards[name].map((card, depth) => opening.piles[name][depth] && card);
    }
    this.variant = variant;
    /** What the player may see. @type {Snapshot} */
    this.view = { ...opening, piles };
  }

  /** The positions that led to this one. */
  get earlier() {
    return this.#standing.map(({ piles }) => piles);
  }

  /**
   * Takes an action, or says why not.
   * @param {Action} action
   * @returns {Refusal | null}
   */
  apply(action) {
    const { variant, view } = this;
    let next;
    if (view.status !== "playing") return { code: "game_over" };
    if (action.type === "resign") {
      next = /** @type {Snapshot} */ ({ ...view, status: "ended" });
    } else if (action.type === "undo") {
      const last = this.#standing.pop();
      if (!last) return { code: "nothing_to_undo" };
      const { game } = takeBack(variant.tables, view, last.change, action.joined);
      next = { ...game, undos: view.undos + Number(!action.joined) };
      this.#cards = last.cards;
    } else {
      const reason = refusal(variant.tables, view, action);
      if (reason) return reason;
      const { game, change, cards } = playKnowing(variant, view, action, this.#cards);
      this.#standing.push({ change, cards: this.#cards, piles: view.piles });
      [next, this.#cards] = [game, cards];
    }
    this.view = {
      ...next,
      seq: view.seq + 1,
      can_undo: next.can_undo && next.status === "playing",
    };
    return null;
  }
}

/**
 * The game after a log, or null if these tables do not allow it.
 * @param {Dealable} variant
 * @param {{deck: string[], log: Action[]}} game
 */
export function replay(variant, { deck, log }) {
  const referee = new Referee(variant, deck);
  return log.some((action) => referee.apply(action)) ? null : referee;
}
