/** The notice that a try can go no further, with the ways on: Undo, another try, or the line. */

import { all, byId, setText } from "../lib/dom.js";
import { gettext, sentences } from "../lib/i18n.js";
import { TURNING } from "../board/cards.js";
import { legalPlays } from "../board/moves.js";
import { announce } from "../board/voice.js";
import { isDeadEnd } from "../table/deadend.js";

/** @import {ShownGame} from "../board/shown.js" */
/** @import {Goal, Standing} from "./goal.js" */

/** The search for a dead end waits for a pause in play. */
const PAUSE_MS = 500;

export const MISSES = {
  moves: gettext("You are out of moves."),
  deals: gettext("This quest allows no more deals."),
  stuck: gettext("No useful move is left."),
  over: gettext("This game is over."),
};

export class MissNotice {
  #element = byId("miss");
  #timer = 0;

  /**
   * @param {ShownGame} game
   * @param {Goal} goal
   */
  constructor(game, goal) {
    this.game = game;
    this.goal = goal;
  }

  get isShown() {
    return !this.#element.hidden;
  }

  /**
   * Called whenever the game may have changed.
   * @param {Standing} standing
   */
  changed(standing) {
    const reason = this.#plainReason(standing);
    clearTimeout(this.#timer);
    if (reason) return this.show(reason);
    this.close();
    if (standing.progress >= this.goal.target) return;
    this.#timer = setTimeout(
      () => isDeadEnd(this.game.variant, this.game.view) && this.show(MISSES.stuck),
      PAUSE_MS,
    );
  }

  /** @param {string} reason */
  show(reason) {
    if (this.isShown && byId("miss-text").textContent === reason) return;
    setText("miss-text", reason);
    for (const button of all("#miss [data-do=undo]")) button.hidden = !this.game.isPlaying;
    this.#element.hidden = false;
    // After the words for the move that led here.
    setTimeout(() => announce(sentences(reason, gettext("U is Undo, and N starts another try."))));
  }

  close() {
    // Or the keyboard's focus would be lost with the button that had it.
    if (this.#element.contains(document.activeElement)) all(".pile[tabindex='0']")[0]?.focus();
    this.#element.hidden = true;
  }

  /** @param {Standing} standing */
  #plainReason({ progress, left }) {
    const { view, tables } = this.game;
    if (view.status === "ended") return MISSES.over;
    if (left !== 0 || progress >= this.goal.target) return null;
    if (this.goal.moves) return MISSES.moves;
    // A card that has yet to be named may still have a move.
    const isKnown = !Object.values(view.piles).flat().includes(TURNING);
    const canMove = legalPlays(tables, view).some((play) => play.type === "move");
    return isKnown && !canMove ? MISSES.deals : null;
  }
}
