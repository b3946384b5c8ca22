/** The latest news of one duel, and the server's time. */

import { call } from "../lib/api.js";
import { Socket } from "../lib/socket.js";

/** @import {Duel} from "./types.js" */

const POLL_MS = 2000;

export class Feed {
  /** The server's clock, less this device's. */
  #offset = -Infinity;

  /**
   * @param {Duel} duel
   * @param {(duel: Duel, before: Duel) => void} onNews
   */
  constructor(duel, onNews) {
    this.duel = duel;
    this.onNews = onNews;
    this.#setClock(duel);
    this.socket = new Socket(`/ws/duels/${duel.code}/`, (news) => this.take(news));
    this.#poll();
  }

  /** While the socket is down, or hangs in opening, the news is asked for over HTTP. */
  #poll() {
    setTimeout(async () => {
      if (!this.socket.isOpen) await this.ask();
      this.#poll();
    }, POLL_MS);
  }

  /** The server's time, in milliseconds. */
  get now() {
    return Date.now() + this.#offset;
  }

  async ask() {
    const reply = await call("GET", `duels/${this.duel.code}/`);
    if (reply.ok) this.take(reply.body);
  }

  /** @param {Duel} news */
  take(news) {
    const before = this.duel;
    const newness = news.version - before.version || Date.parse(news.now) - Date.parse(before.now);
    if (news.code === before.code && newness < 0) return;
    this.#setClock(news);
    this.duel = news;
    this.onNews(news, before);
  }

  /**
   * News is always a little old, so the estimate that makes it latest is the best.
   * @param {Duel} news
   */
  #setClock({ now }) {
    this.#offset = Math.max(this.#offset, Date.parse(now) - Date.now());
  }
}
