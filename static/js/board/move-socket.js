/** One game's socket. It answers in order, and gives null for whatever it cannot vouch for. */

/** @import {Reply} from "../lib/api.js" */

/** A socket that is this slow to answer is given up for HTTP, which is safe: actions have ids. */
const PATIENCE_MS = 3000;
const LONGEST_REST_MS = 60_000;

export class MoveSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {((reply: Reply | null) => void)[]} */
  #waiting = [];
  #failures = 0;
  #restsUntil = 0;

  /** @param {string} id The game's. */
  constructor(id) {
    this.id = id;
  }

  /** Opens it for later, unless it has failed lately. */
  open() {
    if (this.#socket || performance.now() < this.#restsUntil || !navigator.onLine) return;
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/games/${this.id}/`);
    this.#socket.onclose = () => this.close();
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
  }

  /**
   * @param {object} message
   * @returns {Promise<Reply | null>}
   */
  async ask(message) {
    if (!navigator.onLine) this.close();
    this.open();
    if (this.#socket?.readyState !== WebSocket.OPEN) return null;
    this.#socket.send(JSON.stringify(message));
    const timer = setTimeout(() => this.close(), PATIENCE_MS);
    const reply = await new Promise((resolve) => this.#waiting.push(resolve));
    clearTimeout(timer);
    return reply;
  }

  close() {
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
    const rest = Math.min(500 * 2 ** this.#failures++, LONGEST_REST_MS) * (0.5 + Math.random());
    this.#restsUntil = performance.now() + rest;
    for (const resolve of this.#waiting.splice(0)) resolve(null);
  }

  /** @param {any} message */
  #hear(message) {
    const { status, body, retry_after: retryAfter = 0 } = message.clock ?? message;
    // The game may have passed to an account since the socket opened. Only HTTP has the new cookie.
    if (status === 404) return this.close();
    if (!status) return;
    this.#failures = 0;
    this.#waiting.shift()?.({ status, ok: status === 200, body, retryAfter });
  }
}
