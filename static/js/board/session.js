/** Keeps one game in step with the server and with other tabs, whatever the network does. */

import { isRetryable } from "../lib/api.js";
import { GameState } from "./state.js";

/** @import {Reply} from "../lib/api.js" */
/** @import {Stored} from "./storage.js" */
/** @import {Transport} from "./transport.js" */
/** @import {Action, Refusal, Snapshot, Variant} from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(reason: Refusal) => void} overruled Some of the player's actions were dropped.
 * @property {(trouble: "offline" | "dealing" | "busy" | "racing" | null) => void} connection
 * @property {(id: string) => void} replaced Another tab has moved on to this game.
 */

/** @typedef {Pick<typeof import("./storage.js"), "load" | "save" | "watch">} Store */

/**
 * A game that runs out of time ends without an action, so `seq` alone does not tell.
 * @param {Snapshot} snapshot
 * @param {Snapshot} than
 */
function isLater(snapshot, than) {
  if (snapshot.seq !== than.seq) return snapshot.seq > than.seq;
  return than.status === "playing" && snapshot.status !== "playing";
}

export class Session {
  #closed = new AbortController();
  /** @type {Promise<void> | null} */
  #sending = null;
  #storage;
  /**
   * Set by a page that knows the game can take no more actions, to say why.
   * @type {Refusal | null}
   */
  refusal = null;

  /**
   * @param {Variant} variant
   * @param {Snapshot} snapshot
   * @param {{transport: Transport, storage: Store, listener: Listener}} parts
   */
  constructor(variant, snapshot, { transport, storage: usual, listener }) {
    const storage = transport.storage ?? usual;
    this.id = snapshot.id;
    this.transport = transport;
    this.#storage = storage;
    this.listener = listener;
    // A stored queue is sent again. The server skips, by their ids, any actions that it has had.
    const stored = storage.load(this.id);
    if (stored?.queue.length || stored?.confirmed.seq === snapshot.seq) {
      // What an earlier release stored may lack some of the snapshot's fields.
      const confirmed = stored.queue.length ? { ...snapshot, ...stored.confirmed } : snapshot;
      this.state = new GameState(variant, { ...stored, confirmed });
    } else this.state = new GameState(variant, GameState.fresh(snapshot));
    storage.watch(this.id, (other) => this.#follow(other), this.#closed.signal);
    if (snapshot.status === "playing") transport.prepare?.(this.id);
  }

  get isSaved() {
    return this.state.saved.queue.length === 0;
  }

  /**
   * Takes an action at once and sends it when it can, or says why it cannot be taken. An Undo or a
   * Redo goes on over the cards that went home by themselves.
   * @param {Action | {type: "redo", joined?: boolean}} action
   * @returns {Refusal | null}
   */
  act(action) {
    if (this.refusal) return this.refusal;
    const reason =
      action.type === "redo" ? this.state.redo(action.joined) : this.state.push(action);
    if (reason) return reason;
    this.#changed();
    if (["undo", "redo"].includes(action.type) && this.state.isAtAutomatic)
      this.act({ ...action, joined: true });
    this.flush();
    return null;
  }

  /** Resolves once the server has answered for every queued action. */
  flush() {
    if (!this.isSaved) this.#sending ??= this.#send();
    return this.#sending;
  }

  /**
   * Takes in a snapshot that came some other way than in reply to an action.
   * @param {Snapshot} snapshot
   */
  refresh(snapshot) {
    if (!this.isSaved || !isLater(snapshot, this.state.saved.confirmed)) return;
    const stored = this.#storage.load(this.id);
    if (stored && !isLater(snapshot, stored.confirmed)) return this.#follow(stored);
    this.state.update(GameState.fresh(snapshot));
    if (!this.#closed.signal.aborted) this.listener.changed();
  }

  /**
   * Stops reporting to the listener. Queued actions are still sent.
   * @param {string} [successor] The game that other tabs should move on to.
   */
  close(successor) {
    this.#closed.abort();
    if (successor)
      this.#storage.save({
        ...this.state.saved,
        confirmed: { ...this.state.view, status: "ended" },
        successor,
      });
  }

  async #send() {
    let failures = 0;
    while (!this.isSaved) {
      const actions = this.state.nextBatch();
      const { seq } = this.state.saved.confirmed;
      const reply = await this.transport.send(this.id, { seq, actions });
      this.state.isCutOff = isRetryable(reply);
      if (this.state.isCutOff) {
        if (this.state.isHoldingRow && !this.#closed.signal.aborted) this.listener.changed();
        // One lost reply is not worth a message.
        if (failures++ || reply.status >= 500) this.listener.connection(this.#trouble(reply));
        await this.transport.backOff(reply, failures);
      } else {
        failures = 0;
        this.listener.connection(null);
        this.#settle(reply, seq, actions.length);
      }
    }
    this.#sending = null;
  }

  /** @param {Reply} reply */
  #trouble({ status }) {
    if (this.state.saved.confirmed.kind === "race") return "racing";
    if (status) return "busy";
    return this.state.isHoldingRow ? "dealing" : "offline";
  }

  /**
   * @param {Reply} reply
   * @param {number} seq
   * @param {number} sent
   */
  #settle({ ok, status, body }, seq, sent) {
    const { state } = this;
    let overruled = null;
    if (ok || status === 409) {
      /** @type {[Snapshot, number]} */
      const [snapshot, applied] = ok ? [body, sent] : [body.snapshot, body.applied];
      if (snapshot.seq === seq + applied) {
        state.acknowledge(applied, snapshot);
      } else {
        if (applied < state.saved.queue.length) overruled = { code: "moved_on" };
        state.update(GameState.fresh(snapshot));
      }
    } else {
      if (body.snapshot) state.update(GameState.fresh(body.snapshot));
      else state.dropFrom(body.index ?? 0);
      overruled = { code: body.code, text: body.detail };
    }
    this.#changed();
    if (overruled) this.listener.overruled(overruled);
  }

  /** @param {Stored} other */
  #follow(other) {
    if (other.successor) return this.listener.replaced(other.successor);
    if (!this.isSaved || !isLater(other.confirmed, this.state.saved.confirmed)) return;
    this.state.update({ ...other, queue: [] });
    this.listener.changed();
  }

  #changed() {
    if (!this.#closed.signal.aborted) this.listener.changed();
    this.#storage.save(this.state.saved);
  }
}
