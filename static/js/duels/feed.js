/** The latest news of one duel. */

import { LiveFeed } from "../table/live.js";

/** @import {Duel} from "./types.js" */

/** @extends {LiveFeed<Duel>} */
export class Feed extends LiveFeed {
  /**
   * @param {Duel} duel
   * @param {(duel: Duel, before: Duel) => void} onNews
   */
  constructor(duel, onNews) {
    super("duels", duel, onNews);
    this.#followVisibility();
    document.addEventListener("visibilitychange", () => this.#followVisibility());
  }

  /** @param {Duel} news */
  take(news) {
    super.take(news);
    this.#followVisibility();
  }

  /**
   * An open socket tells the server that the player is there. A hidden page closes it, so that an
   * invitation or a rematch calls them and does not start unseen. A search has to stay open.
   */
  #followVisibility() {
    const { status, mode, accepted, recorded } = this.latest;
    const couldStart =
      status === "finished" ||
      (status === "waiting" && (accepted || recorded || mode !== "online"));
    this.setPaused(document.hidden && couldStart);
  }
}
