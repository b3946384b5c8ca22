/** The latest news of one duel, and the server's time. */

import { call } from "../lib/api.js";
import { Socket } from "../lib/socket.js";

/** @import {Duel} from "./types.js" */

const POLL_MS = 2000;
/** News that seems older than this shows that the estimate of the server's time is wrong. */
const OLDEST_NEWS_MS = 5000;

export class Feed {
  /** The server's clock, less the page's monotonic one, which setting the device's cannot move. */
  #offset = -Infinity;
  #isPaused = false;
  /** Whether the last request for the duel got no answer. */
  isOffline = false;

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
    this.#followVisibility();
    document.addEventListener("visibilitychange", () => {
      this.#followVisibility();
      // The monotonic clock may have stopped while the device slept.
      if (!document.hidden) this.ask();
    });
    for (const change of ["offline", "online"])
      addEventListener(change, () => this.#isPaused || this.ask());
  }

  /** While the socket is down, or hangs in opening, the news is asked for over HTTP. */
  #poll() {
    setTimeout(async () => {
      if (!this.#isPaused && (this.isOffline || !this.socket.isOpen)) await this.ask();
      this.#poll();
    }, POLL_MS);
  }

  /**
   * An open socket tells the server that the player is there. A hidden page closes it, so that an
   * invitation or a rematch calls them and does not start unseen. A search has to stay open.
   */
  #followVisibility() {
    const { status, mode, accepted } = this.duel;
    const couldStart =
      status === "finished" || (status === "waiting" && (accepted || mode !== "online"));
    const shouldPause = document.hidden && couldStart;
    if (shouldPause === this.#isPaused) return;
    this.#isPaused = shouldPause;
    if (shouldPause) this.socket.pause();
    else this.socket.resume();
  }

  /** The server's time, in milliseconds. */
  get now() {
    return performance.now() + this.#offset;
  }

  async ask() {
    const reply = await call("GET", `duels/${this.duel.code}/`);
    this.isOffline = reply.status === 0;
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
    this.#followVisibility();
  }

  /**
   * Network delay only ever lowers the estimated offset, so the highest estimate is the best.
   * @param {Duel} news
   */
  #setClock({ now }) {
    const offset = Date.parse(now) - performance.now();
    if (offset > this.#offset || offset < this.#offset - OLDEST_NEWS_MS) this.#offset = offset;
  }
}
