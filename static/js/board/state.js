/** One game as the board knows it: a confirmed snapshot, plus optimistic updates. */

import { isKnown } from "./cards.js";
import { cameTrue, guess, takeBack } from "./guess.js";
import { isSamePlay, legalPlays, refusal } from "./moves.js";
import { rulesOf } from "./shapes.js";

/** @import {Action, Change, Play, Queued, Refusal, Snapshot, Variant} from "./types.js" */

/**
 * @typedef {object} Saved
 * @property {Snapshot} confirmed
 * @property {Change[]} history What the latest confirmed plays did, for undoing them at once.
 * @property {Queued[]} queue Actions that the server has not yet acknowledged.
 * @property {Play[]} undone What Redo would play, last first.
 */

/**
 * @typedef {object} Prediction
 * @property {Snapshot} game
 * @property {Change[]} history
 * @property {number} guessed How many of the actions could be guessed.
 * @property {Snapshot | undefined} beforeRow The game before a row of cards that are not yet named.
 */

export const MOST_IN_A_BATCH = 100;
/** Undo goes back further than this, but then it waits for the server. */
const LONGEST_HISTORY = 300;

/**
 * @param {Action} action
 * @returns {Queued}
 */
function withId(action) {
  return { ...action, id: crypto.getRandomValues(new Uint32Array(2)).join("-") };
}

export class GameState {
  /** Whether the last request failed, so that no card will be named for a while. */
  isCutOff = false;

  /**
   * @param {Variant} variant
   * @param {Saved} saved
   */
  constructor(variant, saved) {
    this.variant = variant;
    this.saved = saved;
    this.prediction = this.#predict(saved.queue);
  }

  /** @param {Snapshot} confirmed @returns {Saved} */
  static fresh(confirmed) {
    return { confirmed, history: [], queue: [], undone: [] };
  }

  /** The game as it will be once the queue is through. */
  get view() {
    const { game, beforeRow } = this.prediction;
    if (!this.isCutOff || !beforeRow) return game;
    return { ...beforeRow, status: game.status, can_undo: game.can_undo };
  }

  /** Whether a queued row is left in the stock for now. Face down, it would hide every column. */
  get isHoldingRow() {
    return this.isCutOff && this.prediction.beforeRow !== undefined;
  }

  /** Whether the view is behind the queue, because an action's result could not be guessed. */
  get isAwaitingServer() {
    return this.prediction.guessed < this.saved.queue.length;
  }

  /** Whether the play that Redo would make is one that the board makes by itself. */
  get isAtAutomatic() {
    return !this.isAwaitingServer && this.#isAutomatic(this.view, this.saved.undone.at(-1));
  }

  get canRedo() {
    return this.view.status === "playing" && this.saved.undone.length > 0;
  }

  /**
   * Queues an action, or says why it cannot be taken.
   * @param {Action} action
   * @returns {Refusal | null}
   */
  push(action) {
    const reason = this.#refusal(action);
    if (reason) return reason;
    const { queue, undone } = this.saved;
    const last = this.isAwaitingServer ? undefined : this.prediction.history.at(-1);
    const redo = last ? takeBack(this.variant.tables, this.prediction.game, last).redo : [];
    this.update({
      queue: [...queue, withId(action)],
      undone: action.type === "undo" ? undone.concat(redo) : [],
    });
    return null;
  }

  /**
   * @param {boolean} [joined]
   * @returns {Refusal | null}
   */
  redo(joined) {
    const { undone } = this.saved;
    const play = undone.at(-1);
    const reason = play ? this.push({ ...play, joined }) : { code: "nothing_to_redo" };
    if (!reason) this.update({ undone: undone.slice(0, -1) });
    return reason;
  }

  /**
   * What to send next. An action that could not be guessed goes alone, to learn what it did. A row
   * from the stock ends its batch: it may finish a run, and then the server will not look past it.
   */
  nextBatch() {
    const batch = this.saved.queue.slice(
      0,
      Math.min(this.prediction.guessed || 1, MOST_IN_A_BATCH),
    );
    const row = this.variant.tables.deal.waste ? -1 : batch.findIndex((a) => a.type === "deal");
    return batch.slice(0, row + 1 || undefined).map((action) => ({ ...action, faces: undefined }));
  }

  /**
   * The server has applied the queue's first `count` actions, and `confirmed` is the result.
   * @param {number} count
   * @param {Snapshot} confirmed
   */
  acknowledge(count, confirmed) {
    const { queue, undone } = this.saved;
    const expected = this.#predict(queue.slice(0, count));
    const wasUnguessedUndo = count === 1 && !expected.guessed && queue[0].type === "undo";
    const asExpected =
      expected.guessed === count &&
      expected.game.score === confirmed.score &&
      cameTrue(expected.game.piles, confirmed.piles);
    // As on a second device: only the reply shows what the undo took back, and if it must go on.
    const redo = wasUnguessedUndo ? [this.#playBetween(confirmed, expected.game)] : [];
    const goesOn = confirmed.can_undo && this.#isAutomatic(confirmed, redo[0]);
    this.update({
      confirmed,
      history: asExpected ? expected.history.slice(-LONGEST_HISTORY) : [],
      queue: [...(goesOn ? [withId({ type: "undo", joined: true })] : []), ...queue.slice(count)],
      undone: undone.concat(redo),
    });
  }

  /**
   * Forgets the queue from an action that the server refused.
   * @param {number} index
   */
  dropFrom(index) {
    this.update({ queue: this.saved.queue.slice(0, index), undone: [] });
  }

  /** @param {Partial<Saved>} changes */
  update(changes) {
    this.saved = { ...this.saved, ...changes };
    this.prediction = this.#predict(this.saved.queue);
  }

  /**
   * @param {Action} action
   * @returns {Refusal | null}
   */
  #refusal(action) {
    const { status, can_undo } = this.view;
    if (status !== "playing") return { code: "game_over" };
    if (action.type === "resign") return null;
    if (action.type === "undo") return can_undo ? null : { code: "nothing_to_undo" };
    if (this.isHoldingRow) return { code: "row_waits" };
    return this.isAwaitingServer
      ? { code: "awaiting_server" }
      : refusal(this.variant.tables, this.view, action);
  }

  /**
   * @param {Action[]} actions
   * @returns {Prediction}
   */
  #predict(actions) {
    const { tables } = this.variant;
    const history = [...this.saved.history];
    let game = this.saved.confirmed;
    let guessed = 0;
    /** The game before each unnamed row that stands. @type {Map<Change, Snapshot>} */
    const rows = new Map();
    for (const action of actions) {
      if (action.type === "resign") {
        game = { ...game, status: "ended", can_undo: false };
      } else if (action.type === "undo") {
        const change = history.pop();
        if (!change) break;
        game = takeBack(tables, game, change, action.joined).game;
        rows.delete(change);
      } else {
        if (refusal(tables, game, action)) break;
        const next = guess(this.variant, game, action);
        history.push(next.change);
        if (action.type === "deal" && !tables.deal.waste && !action.faces?.every(isKnown))
          rows.set(next.change, game);
        game = next.game;
      }
      guessed += 1;
    }
    return { game, history, guessed, beforeRow: [...rows.values()][0] };
  }

  /**
   * @param {Snapshot} game
   * @param {Play | undefined} play
   */
  #isAutomatic({ piles }, play) {
    const safe = rulesOf(this.variant.tables).safeMoves?.(piles) ?? [];
    return safe.some((move) => isSamePlay(move, play));
  }

  /**
   * The play that an undo took back, worked out from the games before and after that play.
   * @param {Snapshot} earlier
   * @param {Snapshot} later
   * @returns {Play}
   */
  #playBetween(earlier, later) {
    const plays = legalPlays(this.variant.tables, earlier);
    const leadsThere = (/** @type {Play} */ play) =>
      cameTrue(guess(this.variant, earlier, play).game.piles, later.piles);
    // Only a deal can have results that a guess misses, such as finishing a run.
    return plays.find(leadsThere) ?? { type: "deal" };
  }
}
