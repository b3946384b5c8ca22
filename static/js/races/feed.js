/** The latest news of one race, and the requests that change it. */

import { call } from "../lib/api.js";
import { LiveFeed } from "../duels/live.js";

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

  /**
   * A socket speaks to whoever opened it. If it knows of no seat where there was one, the player
   * has since become somebody else, by joining as a guest or by signing in, so it is opened again.
   * @param {Race} news
   */
  async hear(news) {
    if (news.you.id || !this.latest.you.id || news.version < this.latest.version)
      return this.take(news);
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
    const reply = await call("POST", `races/${this.latest.code}/${route}/`, body);
    if (!reply.ok) return reply.body.detail;
    this.take(reply.body);
    return "";
  }
}
