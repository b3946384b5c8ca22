/** The latest news of one race, and the requests that change it. */

import { call } from "../lib/api.js";
import { LiveFeed } from "../table/live.js";

/** @import {Race} from "./types.js" */

/** Long enough that a room whose news is only a little late does not all ask at once. */
const OVERDUE_MS = 3000;

/** @param {Race} race */
export function isRunning({ status }) {
  return status === "countdown" || status === "playing";
}

/** @param {Race} race */
export function ownStanding({ standings, you }) {
  return standings.find(({ id }) => id === you.id);
}

/** @extends {LiveFeed<Race>} */
export class RaceFeed extends LiveFeed {
  /**
   * @param {Race} race
   * @param {(race: Race, before: Race) => void} onNews
   */
  constructor(race, onNews) {
    super("races", race, onNews);
  }

  needsPolling() {
    const due = Date.parse(this.latest.ends_at ?? "") + OVERDUE_MS;
    return !this.isGone && (super.needsPolling() || (isRunning(this.latest) && this.now > due));
  }

  /** @param {Race} news */
  hear(news) {
    const hasLostSeat = this.latest.you.id && !news.you.id && news.version >= this.latest.version;
    if (hasLostSeat) this.#reconnect();
    else this.take(news);
  }

  /**
   * A socket speaks to whoever opened it, and the player may since have become somebody else, by
   * joining as a guest or by signing in. A request says who they are now.
   */
  async #reconnect() {
    this.setPaused(true);
    await this.ask();
    this.setPaused(false);
  }

  /**
   * @param {string} route
   * @param {object} [body]
   * @returns {Promise<string>} Why it was refused, or nothing.
   */
  async post(route, body) {
    const { code, you } = this.latest;
    const reply = await call("POST", `races/${code}/${route}/`, body);
    if (!reply.ok) return reply.body.detail;
    this.take(reply.body);
    if (reply.body.you.id !== you.id) await this.#reconnect();
    return "";
  }
}
