/** The answer, played out on the board: by itself, or a move at a time. */

import { byId, setText } from "../lib/dom.js";
import { gettext, sentences } from "../lib/i18n.js";
import { guess } from "../board/guess.js";
import { announce } from "../board/voice.js";
import { actionTaken } from "../board/words.js";

/** @import {Table} from "../board/table.js" */
/** @import {Piles, Play, Snapshot} from "../board/types.js" */

const STEP_MS = 1300;

export class Answer {
  /** How many of its moves are on the board, or -1 while the player's own are. */
  #shown = -1;
  #timer = 0;
  /** @type {Snapshot[]} */
  #frames;

  /**
   * @param {Table} table
   * @param {{start: Piles, answer: Play[]}} outcome
   */
  constructor(table, { start, answer }) {
    this.table = table;
    this.moves = answer;
    const runs = table.shape.rules.runs(start);
    this.#frames = [{ ...table.view, piles: start, runs }];
    for (const [index, move] of answer.entries())
      this.#frames.push(guess(table.variant, this.#frames[index], move).game);

    byId("answer-back").onclick = () => this.#step(-1);
    byId("answer-forward").onclick = () => this.#step(1);
    byId("answer-play").onclick = () => (this.#timer ? this.#pause() : this.#advance());
    byId("answer").hidden = false;
    this.#label();
  }

  /** Starts after a pause, in which the player can see what their own move did. */
  play() {
    this.#timer = setTimeout(() => this.#advance(), 1.5 * STEP_MS);
    this.#label();
  }

  close() {
    this.#pause();
    byId("answer").hidden = true;
    setText("answer-step", "");
  }

  #advance() {
    this.#show((this.#shown + 1) % this.#frames.length);
    this.#timer = this.#shown < this.moves.length ? setTimeout(() => this.#advance(), STEP_MS) : 0;
    this.#label();
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#label();
  }

  /** @param {number} by */
  #step(by) {
    const index = Math.max(0, Math.min(this.#shown + by, this.moves.length));
    if (index !== this.#shown) this.#show(index);
    this.#pause();
  }

  /** @param {number} index */
  #show(index) {
    const { table, moves } = this;
    this.#shown = index;
    table.view = { ...this.#frames[index], status: "ended" };
    table.board.show(table.piles);
    if (moves[index]) table.marks.pointOut(moves[index]);
    else table.marks.set({ hint: null });

    const words = index
      ? sentences(
          gettext("Move %(number)s of %(total)s.", { number: index, total: moves.length }),
          actionTaken(table.tables, this.#frames[index - 1].piles, moves[index - 1]),
        )
      : gettext("The answer starts from here.");
    setText("answer-step", words);
    announce(words);
  }

  #label() {
    setText("answer-play", this.#timer ? gettext("Pause") : gettext("Show the answer"));
    byId("answer-back").setAttribute("aria-disabled", String(this.#shown === 0));
    byId("answer-forward").setAttribute("aria-disabled", String(this.#shown === this.moves.length));
  }
}
