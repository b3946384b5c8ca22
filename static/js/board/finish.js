/** Sends cards to the foundations unasked: safe ones, and all once nothing is left to decide. */

import { gettext } from "../lib/i18n.js";
import { glideTime } from "./animate.js";
import { isKnown } from "./cards.js";
import { guess } from "./guess.js";
import { movesOf } from "./moves.js";
import { rulesOf } from "./shapes.js";
import { sound } from "./sound.js";
import { announce } from "./voice.js";

/** @import {ShownGame} from "./shown.js" */
/** @import {Move, Snapshot, Variant} from "./types.js" */

/** The time from one card to the next, in glides. */
const PACE = 0.45;

export class Finisher {
  /** Off after an undo, which must not be played straight back. */
  #isAllowed = false;
  #isUnderWay = false;
  #timer = 0;

  /**
   * @param {ShownGame} game
   * @param {(move: Move) => boolean} take Queues a move unannounced, and says whether it could.
   */
  constructor(game, take) {
    this.game = game;
    this.take = take;
  }

  /** @param {boolean} isAllowed */
  allow(isAllowed) {
    this.#isAllowed = isAllowed;
    this.#isUnderWay = false;
    this.consider();
  }

  /** Called whenever the game changes. */
  consider() {
    if (!this.#isAllowed || this.#timer) return;
    const isDecided = finishingMove(this.game.variant, this.game.view);
    if (!isDecided && !this.#safeMove()) return;
    const glides = this.#isUnderWay ? PACE : isDecided ? 2 : 1;
    this.#timer = setTimeout(() => this.#play(), glides * glideTime());
  }

  /** Plays the whole finish at once, and says whether there was one. */
  hurry() {
    const { variant } = this.game;
    let move = finishingMove(variant, this.game.view);
    const isDecided = move !== null;
    while (move && this.take(move)) move = finishingMove(variant, this.game.view);
    return isDecided;
  }

  /** None before the player's first move, which is what makes a game count. */
  #safeMove() {
    const { view, shape, isPlaying } = this.game;
    const hasMoved = view.aids ? view.can_undo : view.moves > 0;
    return isPlaying && hasMoved ? shape.rules.safeMoves?.(view.piles)[0] : undefined;
  }

  #play() {
    const { variant, view } = this.game;
    this.#timer = 0;
    if (!this.#isAllowed) return;
    const last = finishingMove(variant, view);
    const move = last ?? this.#safeMove();
    if (!move) return;
    if (!last) announce(this.game.shape.words.moved(view.piles, move));
    else if (!this.#isUnderWay) announce(gettext("The rest of the cards go home by themselves."));
    this.#isUnderWay = last !== null;
    if (this.take(move)) sound("move");
  }
}

/**
 * The next move of a win that needs only moves to the foundations. A card on the waste is still a
 * decision, since it scores more by way of a column.
 * @param {Variant} variant
 * @param {Snapshot} start
 */
function finishingMove(variant, start) {
  const { foundations } = rulesOf(variant.tables);
  const isOpen = !start.piles.waste?.length && Object.values(start.piles).flat().every(isKnown);
  if (!foundations.length || !isOpen) return null;
  /** @type {Move | null} */
  let first = null;
  for (let game = start; game.status !== "won";) {
    const { piles } = game;
    // The lowest first, so that the foundations rise together.
    const [move] = Object.keys(piles)
      .flatMap((pile) => movesOf(variant.tables, piles, { pile, count: 1 }))
      .filter(({ to }) => foundations.includes(to))
      .sort((a, b) => piles[a.to].length - piles[b.to].length);
    if (!move || game.status === "ended") return null;
    first ??= move;
    game = guess(variant, game, move).game;
  }
  return first;
}
