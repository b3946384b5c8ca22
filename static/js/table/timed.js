/** A table that is played against the server's clock, in a duel or a race. */

import { backOff, call } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { Table } from "../board/table.js";
import { announce, overrideConnection } from "../board/voice.js";
import { isDeadEnd } from "./deadend.js";
import { secondsAt } from "./countdown.js";

/** @import {Snapshot, Variant} from "../board/types.js" */
/** @import {Timed} from "./countdown.js" */

const TICK_MS = 100;
const PAUSE_MS = 500;
const SHORT_OF_TIME = 30;
const OFFLINE = gettext("You are offline. Moves count only if you reconnect before time runs out.");
const TOO_LATE = gettext("Time is up, so unsaved moves do not count. Reconnecting for the result…");

/** Its page has `#countdown`, `#time-left` and `#stuck`, and links `css/timed.css`. */
export class TimedTable extends Table {
  #feed;
  #pause = 0;
  #isFetching = false;

  /**
   * @param {Variant} variant
   * @param {Snapshot} snapshot
   * @param {{latest: Timed, now: number, isOffline: boolean, isGone: boolean}} feed
   */
  constructor(variant, snapshot, feed) {
    super(variant, snapshot);
    this.#feed = feed;
    // In a strip of its own, so that it lies over no card while the clock runs.
    byId("main").after(byId("connection"));
    this.addEventListener("change", () => this.#lookForDeadEnd());
    this.start();
    this.#tick();
    setInterval(() => this.#tick(), TICK_MS);
  }

  get #isOn() {
    return !this.#feed.isGone && ["countdown", "playing"].includes(this.#feed.latest.status);
  }

  /** Until the countdown ends, the server sends the table with every card face down. */
  get #isCovered() {
    return Object.values(this.piles).every((pile) => pile.every((card) => card === null));
  }

  #tick() {
    const { latest, now, isOffline } = this.#feed;
    const { toStart, left } = secondsAt(latest, now);
    const isTimeUp = this.#isOn && !left;
    this.#showClock(toStart, left);
    this.session.refusal = isTimeUp ? { code: "time_up" } : null;
    if (isTimeUp && (isOffline || !this.session.isSaved)) overrideConnection(TOO_LATE);
    else overrideConnection(isOffline && this.#isOn ? OFFLINE : null);

    // The clock, and not a move, has changed the game. Unsaved moves are refused first.
    const isBehind = this.#isOn ? this.#isCovered && !toStart : this.session.isSaved;
    if (isBehind && this.isPlaying) this.#catchUp();
  }

  /**
   * @param {number} toStart
   * @param {number} left
   */
  #showClock(toStart, left) {
    byId("countdown").hidden = !(this.#isOn && this.isPlaying && this.#isCovered);
    setText("countdown", Math.max(toStart, 1));
    const clock = byId("time-left");
    const isShort = this.#isOn && !toStart && left <= SHORT_OF_TIME;
    if (isShort && !clock.classList.contains("short-of-time"))
      announce(ngettext("%(count)s second left.", "%(count)s seconds left.", left));
    clock.classList.toggle("short-of-time", isShort);
    setText("time-left", this.#isOn ? clockTime(left) : "–");
  }

  /** One try. The next tick makes another if this one has not helped. */
  async #catchUp() {
    if (this.#isFetching) return;
    this.#isFetching = true;
    const { id } = this.view;
    const reply = await call("GET", `games/${id}/`);
    if (!reply.ok) await backOff(reply, reply.status === 404 ? Infinity : 3);
    else if (id === this.view.id) {
      this.load(this.variant, reply.body);
      if (this.isPlaying && !this.#isCovered) announce(gettext("Go!"));
    }
    this.#isFetching = false;
  }

  #lookForDeadEnd() {
    clearTimeout(this.#pause);
    const stuck = byId("stuck");
    // Its strip takes room from the table, so it does not come and go with each move.
    if (!this.#isOn || !this.isPlaying || this.#isCovered) stuck.hidden = true;
    else if (this.session.isSaved)
      this.#pause = setTimeout(
        () => (stuck.hidden = !isDeadEnd(this.variant, this.view)),
        PAUSE_MS,
      );
  }
}
