/** Shows the server's clock for a solo game, and tells the server while the board is open. */

import { setText } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";
import { gettext } from "../lib/i18n.js";
import { showConnection } from "../board/voice.js";

/** @import {Table} from "../board/table.js" */
/** @import {Snapshot} from "../board/types.js" */

/** A third of the longest silence that the server counts as play. */
const BEAT_MS = 10_000;
const TICK_MS = 250;

export class Clock {
  #seconds = 0;
  /** When `#seconds` was true, or null while the clock is stopped. @type {number | null} */
  #since = null;
  #lastContact = 0;
  #isPaused = false;
  /** @type {Snapshot | null} */
  #confirmed = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    document.addEventListener(
      "visibilitychange",
      () => this.#isPaused || this.#report(document.hidden ? "close" : "open"),
    );
    addEventListener("pagehide", () => this.#isAway || this.#report("close"));
    table.addEventListener("change", () => this.#changed());
    setInterval(() => this.#tick(), TICK_MS);
  }

  get seconds() {
    return this.#seconds + (this.#since === null ? 0 : (performance.now() - this.#since) / 1000);
  }

  get #isAway() {
    return document.hidden || this.#isPaused;
  }

  /**
   * Stops the clock until `resumed` settles. The server sees a board that was closed and opened.
   * @param {Promise<unknown>} resumed
   */
  async pause(resumed) {
    this.#isPaused = true;
    this.#set(this.seconds);
    // An action that arrived later would start the server's clock again.
    const closed = Promise.race([this.table.session.flush(), resumed]).then(() =>
      this.#isPaused ? this.#report("close") : undefined,
    );
    await resumed;
    this.#isPaused = false;
    this.#set(this.seconds);
    await closed;
    if (!this.#isAway) await this.#report("open");
  }

  #changed() {
    const { confirmed } = this.table.session.state.saved;
    const isAnother = confirmed.id !== this.#confirmed?.id;
    if (confirmed === this.#confirmed) {
      this.#set(this.seconds);
    } else {
      this.#confirmed = confirmed;
      this.#lastContact = performance.now();
      if (isAnother || !this.table.isPlaying) this.#set(confirmed.seconds);
      else this.#correct(confirmed.seconds);
    }
    // This also makes it the game that the table resumes, which a blank deal has no claim to be.
    const isUnplayed = confirmed.seq === 0 && this.table.session.isSaved;
    const isBlank = isUnplayed && confirmed.ranked && !confirmed.strict;
    if (isAnother && !isBlank && !this.#isAway) this.#report("open");
  }

  #tick() {
    setText("time", clockTime(this.seconds));
    if (!this.#isAway && performance.now() - this.#lastContact > BEAT_MS) this.#report("beat");
  }

  /** @param {"open" | "beat" | "close"} event */
  async #report(event) {
    const { session } = this.table;
    this.#set(this.seconds);
    this.#lastContact = performance.now();
    if (!this.table.isPlaying || (event !== "open" && this.table.view.seq === 0)) return;
    const reply = await session.transport.clock(session.id, event);
    if (session !== this.table.session || !session.isSaved || event === "close") return;
    showConnection(reply.status === 0 ? gettext("Reconnecting…") : null);
    if (!reply.ok) return;
    session.refresh(reply.body);
    if (this.table.isPlaying) this.#correct(reply.body.seconds);
  }

  /**
   * Takes the server's time, unless the difference is only network delay.
   * @param {number} seconds
   */
  #correct(seconds) {
    this.#set(Math.abs(seconds - this.seconds) > 1.5 ? seconds : this.seconds);
  }

  /** @param {number} seconds */
  #set(seconds) {
    const { isPlaying, view } = this.table;
    const isRunning = isPlaying && !this.#isAway && (view.seq > 0 || !this.table.session.isSaved);
    this.#seconds = seconds;
    this.#since = isRunning ? performance.now() : null;
    setText("time", clockTime(seconds));
  }
}
