/** The latest news of one duel or race, and the server's time. */

import { call } from "../lib/api.js";
import { Socket } from "../lib/socket.js";

const POLL_MS = 2000;
/** News that seems older than this shows that the estimate of the server's time is wrong. */
const OLDEST_NEWS_MS = 5000;

/**
 * @typedef {object} News
 * @property {string} code
 * @property {number} version
 * @property {string} now
 * @property {string} [as_of] When it was read, if that was before it was sent.
 */

/** @template {News} T */
export class LiveFeed {
  /** The server's clock, less the page's monotonic one, which setting the device's cannot move. */
  #offset = -Infinity;
  #kind;
  #onNews;
  isPaused = false;
  /** Whether the last request for news got no answer. */
  isOffline = false;
  /** Whether the server has said that there is no such thing. */
  isGone = false;

  /**
   * @param {"duels" | "races"} kind
   * @param {T} first
   * @param {(news: T, before: T) => void} onNews
   */
  constructor(kind, first, onNews) {
    this.#kind = kind;
    this.#onNews = onNews;
    this.latest = first;
    this.#setClock(first);
    this.socket = new Socket(`/ws/${kind}/${first.code}/`, (news) => this.hear(news));
    this.#poll();
    // The monotonic clock may have stopped while the device slept.
    document.addEventListener("visibilitychange", () => document.hidden || this.ask());
    for (const change of ["offline", "online"])
      addEventListener(change, () => this.isPaused || this.ask());
  }

  /** The server's time, in milliseconds. */
  get now() {
    return performance.now() + this.#offset;
  }

  /** Whether the socket is down or hangs in opening, so that news must be asked for over HTTP. */
  needsPolling() {
    return this.isOffline || !this.socket.isOpen;
  }

  #poll() {
    setTimeout(async () => {
      if (!this.isPaused && this.needsPolling()) await this.ask();
      this.#poll();
    }, POLL_MS);
  }

  /** @param {boolean} isPaused Whether the socket is to be closed, and nothing polled for. */
  setPaused(isPaused) {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    if (isPaused) this.socket.pause();
    else this.socket.resume();
  }

  async ask() {
    const reply = await call("GET", `${this.#kind}/${this.latest.code}/`);
    this.isOffline = reply.status === 0;
    this.isGone = reply.status === 404;
    if (reply.ok) this.take(reply.body);
  }

  /** @param {T} news From the socket. */
  hear(news) {
    this.take(news);
  }

  /** @param {T} news Dropped if something newer has come first. */
  take(news) {
    const before = this.latest;
    const readAt = (/** @type {T} */ { as_of, now }) => Date.parse(as_of ?? now);
    const newness = news.version - before.version || readAt(news) - readAt(before);
    if (news.code === before.code && newness < 0) return;
    this.#setClock(news);
    this.latest = news;
    this.#onNews(news, before);
  }

  /**
   * Network delay only ever lowers the estimated offset, so the highest estimate is the best.
   * @param {T} news
   */
  #setClock({ now }) {
    const offset = Date.parse(now) - performance.now();
    if (offset > this.#offset || offset < this.#offset - OLDEST_NEWS_MS) this.#offset = offset;
  }
}
