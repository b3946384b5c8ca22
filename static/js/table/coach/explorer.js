/** The analysis board: the player moves the cards, and the expert gives its best lines. */

import { byId } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { TURNING } from "../../board/cards.js";
import { Pointer } from "../../board/drag.js";
import { Hand } from "../../board/hand.js";
import { Keyboard } from "../../board/keyboard.js";
import { refusal } from "../../board/moves.js";
import { refusalText } from "../../board/refusals.js";
import { rulesOf } from "../../board/shapes.js";
import { ShownGame } from "../../board/shown.js";
import { announce, hush, notify } from "../../board/voice.js";
import { actionTaken, news } from "../../board/words.js";
import { Lines } from "./lines.js";

/** @import {Marks} from "../../board/marks.js" */
/** @import {Act, Play, Snapshot} from "../../board/types.js" */
/** @import {Frame} from "../frames.js" */
/** @import {Question} from "./lines.js" */

/**
 * The table that the player's own plays start from.
 * @typedef {object} Origin
 * @property {Frame} frame
 * @property {(plays: Play[]) => Frame} after
 * @property {(plays: Play[], frame: Frame) => Question} question
 */

const STEP_MS = 700;
const undo = /** @type {HTMLButtonElement} */ (byId("explorer-undo"));

/** Fires `change` after a play or an undo, and `toggle` as its panel opens or closes. */
export class Explorer extends EventTarget {
  /** @type {Play[]} */
  plays = [];
  #panel = byId("explorer");
  #timer = 0;
  #origin;
  #lines;
  #keys;

  /**
   * @param {Marks} marks
   * @param {Origin} origin
   */
  constructor(marks, origin) {
    super();
    const { board } = marks;
    this.board = board;
    this.marks = marks;
    this.#origin = origin;
    this.frame = origin.frame;
    const game = (this.game = new ShownGame(board.variant, this.#view()));
    /** @type {Act} */
    const act = (action) => (action.type === "move" || action.type === "deal") && this.#act(action);
    const hand = (this.hand = new Hand({ game, board, marks, act }));
    const pointer = new Pointer({ game, board, marks, hand, act });
    this.keyboard = new Keyboard({ game, board, hand, act });
    this.keyboard.reset();
    undo.onclick = () => this.#undo();
    this.#keys = { ...this.keyboard.keys, u: () => this.#undo(), "ctrl+z": () => this.#undo() };
    this.keyboard.keys = {};
    this.#lines = new Lines(marks, (line) => this.#playOut(line));
    board.drawn = () => {
      marks.draw();
      if (!this.isOpen) return;
      this.keyboard.buttons.draw();
      pointer.redrawn();
    };
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  /** Whether a card has turned up that nobody has named. */
  get hasUnknown() {
    return Object.values(this.frame.piles).flat().includes(TURNING);
  }

  /**
   * Closes, and takes note of the table that the page is about to draw in its place.
   * @param {Origin} origin
   */
  follow(origin) {
    this.#stop();
    this.#origin = origin;
    this.plays = [];
    this.frame = origin.frame;
    this.game.view = this.#view();
    this.#setOpen(false);
  }

  open() {
    this.#setOpen(true);
    this.#show(this.plays);
    this.#ask();
    this.#panel.focus();
  }

  /** @param {Play} play */
  #act(play) {
    const { board, game } = this;
    const reason = refusal(game.tables, game.view, play);
    board.release();
    this.hand.putBack();
    if (reason || !game.isPlaying) {
      board.show(game.piles);
      const near = play.type === "move" ? board.rectOf({ pile: play.to, count: 1 }) : undefined;
      notify(refusalText(reason ?? { code: "game_over" }), near);
      return false;
    }
    this.#stop();
    this.#setOpen(true);
    this.#play(play);
    this.#ask();
    return true;
  }

  /** @param {Play} play */
  #play(play) {
    const { variant, view } = this.game;
    hush();
    this.#show([...this.plays, play]);
    announce(actionTaken(variant.tables, view.piles, play));
    announce(news(variant, view, this.game.view));
  }

  /** @param {Play[]} line */
  #playOut([play, ...rest]) {
    this.#stop();
    this.#play(play);
    if (!rest.length) return this.#ask();
    this.#lines.say(gettext("Playing the line…"));
    this.marks.pointOut(rest[0]);
    this.#timer = setTimeout(() => this.#playOut(rest), STEP_MS);
  }

  #undo() {
    if (!this.plays.length) return notify(refusalText({ code: "nothing_to_undo" }));
    this.#stop();
    this.#show(this.plays.slice(0, -1));
    announce(actionTaken(this.game.tables, this.game.piles, { type: "undo" }));
    this.#ask();
  }

  /** @param {Play[]} plays */
  #show(plays) {
    this.plays = plays;
    this.frame = this.#origin.after(plays);
    this.game.view = this.#view();
    undo.ariaDisabled = String(!plays.length);
    this.marks.set({ hint: null });
    this.board.show(this.frame.piles);
    this.dispatchEvent(new Event("change"));
  }

  #ask() {
    if (!this.game.isPlaying) this.#lines.say(gettext("This wins the game."));
    else if (this.hasUnknown)
      this.#lines.say(gettext("To go on, change the position and name each card marked “?”."));
    else this.#lines.ask(this.#origin.question(this.plays, this.frame));
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#lines.forget();
    this.hand.putBack();
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    if (isOpen === this.isOpen) return;
    this.#panel.hidden = !isOpen;
    this.keyboard.keys = isOpen ? this.#keys : {};
    this.dispatchEvent(new Event("toggle"));
  }

  #view() {
    const { variant } = this.board;
    const { piles, runs } = this.frame;
    return /** @type {Snapshot} */ ({
      ...this.frame,
      status: runs === variant.runs ? "won" : "playing",
      moves: this.plays.length,
      deals_left: piles.stock.length / rulesOf(variant.tables).dealSize(piles),
    });
  }
}
