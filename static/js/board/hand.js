/** The cards that the player has picked up. Pointer and keyboard both work through it. */

import { gettext } from "../lib/i18n.js";
import { shake } from "./animate.js";
import { bestOf, liftRefusal, movesFrom, movesOf, roomRefusal } from "./moves.js";
import { refusalText } from "./refusals.js";
import { announce, hush, notify } from "./voice.js";
import { holding } from "./words.js";

/** @import {Marks} from "./marks.js" */
/** @import {Board} from "./render.js" */
/** @import {ShownGame} from "./shown.js" */
/** @import {Act, Held, Move} from "./types.js" */

export class Hand {
  /** @type {Held | null} */
  held = null;
  /** @type {string[]} */
  targets = [];
  /** The held cards themselves, to notice if the position changes under them. */
  #cards = "";

  /** @param {{game: ShownGame, board: Board, marks: Marks, act: Act}} parts */
  constructor({ game, board, marks, act }) {
    this.game = game;
    this.board = board;
    this.marks = marks;
    this.act = act;
  }

  /**
   * All that can be lifted from a pile.
   * @param {string} pile
   * @returns {Held}
   */
  most(pile) {
    const { shape, piles } = this.game;
    return { pile, count: pile in piles ? shape.rules.liftable(piles, pile) : 0 };
  }

  /**
   * Picks cards up, or says why they cannot be.
   * @param {Held} held
   */
  pickUp(held) {
    const { tables, piles } = this.game;
    const { board } = this;
    if (!this.game.isPlaying) return false;
    const reason = liftRefusal(tables, piles, held);
    if (reason) {
      this.putBack();
      notify(refusalText(reason), board.rectOf(held));
      return false;
    }
    hush();
    this.hold(held);
    announce(holding(tables, piles, held, this.targets));
    return true;
  }

  /**
   * Puts the held cards on a pile. If they do not fit but more or fewer of the same run do, those
   * go instead, the nearest in number: on a small screen it is hard to touch just the right card.
   * @param {string} to
   */
  putDown(to) {
    const { tables, piles } = this.game;
    if (!this.held) return false;
    const { pile, count } = this.held;
    const away = (/** @type {{count: number}} */ other) => Math.abs(other.count - count);
    const parts = this.#parts(pile).sort((a, b) => away(a) - away(b));
    const moves = parts.flatMap((part) => movesOf(tables, piles, part));
    const fitting =
      moves.find((move) => move.to === to) ?? moves.find((move) => this.#serves(move, to));
    if (!fitting) {
      const meant = parts.find((part) => roomRefusal(tables, piles, part, to)) ?? this.held;
      return this.act({ type: "move", from: pile, to, count: meant.count });
    }
    const cramped = roomRefusal(tables, piles, this.held, to);
    const isMoved = this.act(fitting);
    if (isMoved && cramped) notify(refusalText(cramped), this.board.rectOf({ pile: to, count: 1 }));
    return isMoved;
  }

  /**
   * The legal target that a pile stands for, if any: one foundation stands for them all.
   * @param {string} pile
   */
  targetFor(pile) {
    return this.targets.includes(pile)
      ? pile
      : this.targets.find((to) => this.#serves({ to }, pile));
  }

  /**
   * Tries the move that a tap alone makes, as on a King in Pyramid, and says if there is one.
   * @param {string} pile
   */
  discard(pile) {
    const { shape, piles, isPlaying } = this.game;
    const move = isPlaying && pile in piles && shape.rules.tapMove?.(piles, pile);
    if (move) this.act(move);
    return Boolean(move);
  }

  /**
   * Sends off the held cards, or with none whichever cards of a pile have the best place.
   * @param {string} pile
   */
  sendBest(pile) {
    const { tables, piles } = this.game;
    const most = this.most(pile);
    const best = most.count ? bestOf(tables, piles, movesFrom(tables, piles, pile)) : undefined;
    this.sendOff(this.held ?? { pile, count: best?.count ?? most.count });
  }

  /**
   * Sends cards to their best place.
   * @param {Held} held
   */
  sendOff(held) {
    const { tables, piles } = this.game;
    const { board } = this;
    const move = bestOf(tables, piles, movesOf(tables, piles, held));
    if (move) {
      this.act(move);
    } else if (this.pickUp(held)) {
      this.putBack();
      board.sprites[held.pile].slice(-held.count).forEach(shake);
      const [cramped] = Object.keys(piles).flatMap(
        (to) => roomRefusal(tables, piles, held, to) ?? [],
      );
      const nowhere =
        held.count > 1
          ? gettext("These cards have nowhere to go.")
          : gettext("This card has nowhere to go.");
      notify(cramped ? refusalText(cramped) : nowhere, board.rectOf(held));
    }
  }

  putBack() {
    if (this.held) this.hold(null);
  }

  /** Keeps hold through a change of position, unless it has changed the held cards. */
  revalidate() {
    if (this.held)
      this.hold(
        this.game.isPlaying && this.#describe(this.held) === this.#cards ? this.held : null,
      );
  }

  /** @param {Held | null} held Cards known to be liftable, to hold with no announcement. */
  hold(held) {
    const { tables, piles } = this.game;
    const { marks, board } = this;
    this.held = held;
    this.#cards = held ? this.#describe(held) : "";
    this.targets = held ? movesOf(tables, piles, held).map((move) => move.to) : [];
    if (!held) board.drop();
    marks.set({ held, targets: this.targets, chosen: null, hint: null });
  }

  /**
   * Each end of a pile that can be lifted, the shortest first.
   * @param {string} pile
   * @returns {Held[]}
   */
  #parts(pile) {
    return Array.from({ length: this.most(pile).count }, (_, index) => ({
      pile,
      count: index + 1,
    }));
  }

  /**
   * @param {Pick<Move, "to">} move
   * @param {string} pile Where the player pointed.
   */
  #serves({ to }, pile) {
    const { foundations } = this.game.shape.rules;
    return to === pile || (foundations.includes(to) && foundations.includes(pile));
  }

  /** @param {Held} held */
  #describe({ pile, count }) {
    const cards = this.game.piles[pile];
    return `${cards.length} ${cards.slice(-count)}`;
  }
}
