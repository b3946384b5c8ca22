/** What the room's page and the big screen share: the news, the clock, results and "Start". */

import { fetchHtml } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";
import { gettext, numeral } from "../lib/i18n.js";
import { secondsAt } from "../table/countdown.js";
import { isRunning } from "./feed.js";
import { nextStep, stage } from "./words.js";

/** @import {RaceFeed} from "./feed.js" */
/** @import {Race} from "./types.js" */

const TICK_MS = 100;
const RETRY_MS = 3000;
/** A button that has just changed its meaning ignores the second half of a double click. */
const SETTLE_MS = 600;
const GONE = gettext("This race has been deleted.");
const OFFLINE = gettext("The server cannot be reached. Reconnecting…");

export class Overview {
  #feed;
  #describe;
  /** What the results on show were drawn from. */
  #drawn = "";
  #html = "";
  #isBusy = false;

  /**
   * @param {RaceFeed} feed
   * @param {(race: Race) => string} describe
   */
  constructor(feed, describe) {
    this.#feed = feed;
    this.#describe = describe;
    byId("next").addEventListener("click", () => this.#goOn());
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {Race} race */
  show(race) {
    document.body.dataset.status = race.status;
    setText("stage", stage(race));
    setText("next", nextStep(race));
    byId("next").hidden = !race.you.host || isRunning(race);
    this.#tick();
    this.#showResults();
  }

  #tick() {
    const { latest: race, now, isOffline, isGone } = this.#feed;
    const { toStart, left } = secondsAt(race, now);
    const toWait = race.set_for && Math.max(Math.ceil((Date.parse(race.set_for) - now) / 1000), 0);
    byId("clock").hidden = !isRunning(race) && !toWait;
    setText("clock", toStart ? numeral(toStart) : clockTime(toWait || left));
    setText("news", isGone ? GONE : isOffline ? OFFLINE : this.#describe(race));
  }

  async #goOn() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const route = this.#feed.latest.status === "finished" ? "again" : "start";
    setText("fault", await this.#feed.post(route));
    setTimeout(() => (this.#isBusy = false), SETTLE_MS);
  }

  async #showResults() {
    const wanted = resultsKey(this.#feed.latest);
    if (wanted === this.#drawn) return;
    this.#drawn = wanted;
    const html = wanted && (await fetchHtml(`/races/${this.#feed.latest.code}/results/`));
    if (wanted !== this.#drawn) return;
    if (html === null) {
      this.#drawn = "";
      setTimeout(() => this.#showResults(), RETRY_MS);
    } else if (html !== this.#html) {
      byId("results").innerHTML = this.#html = html;
      byId("results").hidden = !html;
    }
  }
}

/**
 * Changes when the results do, and not when somebody only comes or goes. Empty if there are none.
 * @param {Race} race
 */
function resultsKey({ status, standings, ends_at }) {
  if (status !== "between" && status !== "finished") return "";
  const scored = standings.filter(({ points }) => points);
  return JSON.stringify([ends_at, scored.map(({ name, points }) => [name, points])]);
}
