/** The transport that answers a session from this device, as the server would. */

import { currentAccount } from "../lib/device.js";
import { gettext } from "../lib/i18n.js";
import { refusalText } from "../board/refusals.js";
import { GameState } from "../board/state.js";
import { OFFLINE } from "../board/storage.js";
import { plainHints } from "./hints.js";
import { replay } from "./referee.js";
import { loadGame, saveGame } from "../site/offline/saved.js";

/** @import {Reply} from "../lib/api.js" */
/** @import {Store} from "../board/session.js" */
/** @import {Transport} from "../board/transport.js" */
/** @import {Action, Snapshot} from "../board/types.js" */
/** @import {Referee} from "./referee.js" */
/** @import {Dealable, SavedGame} from "../site/offline/types.js" */

/** The most that one silence can add to the clock, as on the server. */
const LEASE_MS = 30_000;

/**
 * @param {number} status
 * @param {object} body
 * @returns {Reply}
 */
const reply = (status, body) => ({ status, ok: status === 200, body, retryAfter: 0 });

/** @implements {Transport} */
export class OfflineTransport {
  /** The games that this page has opened. @type {Map<string, {game: SavedGame, referee: Referee}>} */
  #opened = new Map();
  /** When the clock was last brought up to date, or null while it is stopped. @type {number | null} */
  #heardAt = null;

  /**
   * The saved game is the only record, so a session has nothing of its own to store.
   * @type {Store}
   */
  storage = {
    load: () => null,
    save: () => {},
    watch: (id, listener, signal) =>
      addEventListener(
        "storage",
        ({ key, newValue }) => {
          if (key !== OFFLINE + id) return;
          const state = GameState.fresh(this.#snapshot(id));
          if (newValue) listener(state);
          else if (state.confirmed.status === "playing") listener({ ...state, successor: id });
        },
        { signal },
      ),
  };

  /**
   * @param {number} mostActions The longest log that the server takes.
   * @param {(isSaved: boolean) => void} onSave
   */
  constructor(mostActions, onSave) {
    this.mostActions = mostActions;
    this.onSave = onSave;
  }

  /**
   * @param {Dealable} variant
   * @param {string[]} deck
   */
  deal(variant, deck) {
    const now = new Date().toISOString();
    /** @type {SavedGame} */
    const game = {
      id: crypto.randomUUID(),
      account: currentAccount(),
      variant: variant.slug,
      deck,
      log: [],
      is_over: false,
      hints: 0,
      milliseconds: 0,
      dealt_at: now,
      played_at: now,
    };
    return /** @type {Snapshot} */ (this.open(variant, game));
  }

  /**
   * Null if the game breaks this release's rules.
   * @param {Dealable} variant
   * @param {SavedGame} game
   */
  open(variant, game) {
    const referee = replay(variant, game);
    if (!referee) return null;
    this.#opened.set(game.id, { game, referee });
    this.#heardAt = null;
    this.#save(game);
    return this.#snapshot(game.id);
  }

  /** @param {string} id */
  deckOf(id) {
    return this.#latest(id).game.deck;
  }

  /**
   * @param {string} id
   * @param {{seq: number, actions: Action[]}} batch
   */
  async send(id, { seq, actions }) {
    const opened = this.#latest(id);
    const { game, referee } = opened;
    if (seq !== game.log.length) return reply(409, { applied: 0, snapshot: this.#snapshot(id) });
    for (const [index, action] of actions.entries()) {
      const reason = this.#tooLong(seq + index, action) ?? referee.apply(action);
      if (!reason) continue;
      // A batch is taken whole or not at all.
      opened.referee = /** @type {Referee} */ (replay(referee.variant, game));
      return reply(422, { code: reason.code, detail: refusalText(reason), index });
    }
    this.#advance(game, "beat");
    game.log.push(...actions.map((action) => entry(action, game.milliseconds)));
    game.is_over = referee.view.status !== "playing";
    this.#save(game);
    return reply(200, this.#snapshot(id));
  }

  /** @param {string} id */
  async hint(id) {
    const { game, referee } = this.#latest(id);
    const found = plainHints(referee.variant, this.#snapshot(id), referee.earlier);
    if (found.length) game.hints += 1;
    this.#save(game);
    const [hints, reasons] = [found.map(({ play }) => play), found.map(({ reason }) => reason)];
    return reply(200, { hints, reasons });
  }

  /**
   * @param {string} id
   * @param {"open" | "beat" | "close"} event
   */
  async clock(id, event) {
    const { game } = this.#latest(id);
    // Only a move may bring back a game that another tab has taken off this device.
    if (game.log.length && !game.is_over && loadGame(id)) {
      this.#advance(game, event);
      this.#save(game);
    }
    return reply(200, this.#snapshot(id));
  }

  async backOff() {}

  /**
   * Catches up with other tabs. The stored game is behind only if storage is full.
   * @param {string} id
   */
  #latest(id) {
    const opened = /** @type {{game: SavedGame, referee: Referee}} */ (this.#opened.get(id));
    const stored = loadGame(id);
    if (!stored || stored.log.length < opened.game.log.length) return opened;
    for (const action of stored.log.slice(opened.game.log.length)) opened.referee.apply(action);
    return Object.assign(opened, { game: stored });
  }

  /**
   * @param {string} id
   * @returns {Snapshot}
   */
  #snapshot(id) {
    const { game, referee } = this.#latest(id);
    return { ...referee.view, id, hints: game.hints, seconds: game.milliseconds / 1000 };
  }

  /**
   * @param {number} seq
   * @param {Action} action
   */
  #tooLong(seq, action) {
    if (seq < this.mostActions || action.type === "resign") return null;
    return {
      code: "too_long",
      text: gettext("A game is limited to %(limit)s actions. Restart or deal again.", {
        limit: this.mostActions,
      }),
    };
  }

  /**
   * @param {SavedGame} game
   * @param {"open" | "beat" | "close"} event
   */
  #advance(game, event) {
    const now = performance.now();
    if (event !== "open" && this.#heardAt !== null)
      game.milliseconds += Math.round(Math.min(now - this.#heardAt, LEASE_MS));
    this.#heardAt = event === "close" ? null : now;
  }

  /** @param {SavedGame} game */
  #save(game) {
    game.played_at = new Date().toISOString();
    this.onSave(saveGame(game));
  }
}

/**
 * An action as the log has it, without what the queue added.
 * @param {Action} action
 * @param {number} milliseconds
 */
function entry(action, milliseconds) {
  const { joined } = action;
  if (action.type !== "move") return { type: action.type, joined, milliseconds };
  const { type, from, to, count } = action;
  return { type, from, to, count, joined, milliseconds };
}
