/** Puts a question to the solver or the expert, and waits for it, with progress and a way to cancel. */

import { backOff, call, isRetryable } from "../../lib/api.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { CLOSE, close, say } from "./panel.js";

/** @import {Play} from "../../board/types.js" */

/**
 * Position `n` is the one after `n` of the plays that stand.
 * @typedef {object} Answer
 * @property {"winnable" | "unwinnable" | "unknown"} verdict On the last position.
 * @property {number[]} steps The `seq` of each play.
 * @property {number | null} winnable_until
 * @property {number | null} lost_from
 * @property {Play[]} line The plays that win from `winnable_until`.
 */

const POLL_MS = 350;
/** A question that is far back in the queue, or held, is asked after less often. */
const SLOWEST_POLL_MS = 3000;

/** @param {number} count */
function placeInQueue(count) {
  return ngettext("%(count)s question before yours.", "%(count)s questions before yours.", count);
}

export class Asking {
  #isCancelled = false;
  /** Whether the player has stopped watching a question that goes on without them. */
  #isLeft = false;
  #wake = () => {};

  cancel() {
    this.#isCancelled = true;
    this.#wake();
    close();
  }

  /**
   * @template T
   * @param {string} route
   * @param {(soFar?: T) => [string, string]} describe The words to show during the search.
   * @param {() => void} [accepted]
   * @returns {Promise<T | null>} Null if it was cancelled, or the player has been told why not.
   */
  async ask(route, describe, accepted) {
    const choices = [{ id: "cancel", label: gettext("Cancel"), run: () => this.cancel() }];
    say(...describe(), choices, 0);
    let reply = await call("POST", route);
    if (!reply.ok) return this.#fail(reply.body.detail);
    accepted?.();
    const address = `questions/${reply.body.id}/`;
    for (let failures = 0; !this.#isCancelled; reply = await call("GET", address)) {
      if (this.#isLeft) return null;
      if (isRetryable(reply)) {
        await backOff(reply, ++failures);
        continue;
      }
      if (!reply.ok) return this.#fail(reply.body.detail);
      const { state, ahead, progress, answer } = reply.body;
      if (state === "answered") return answer;
      if (state === "cancelled")
        return this.#fail(gettext("The question was withdrawn in another window."));
      if (state === "failed") return this.#fail(gettext("The search did not finish. Ask again."));
      if (state === "held") this.#sayHeld();
      else if (ahead) say(gettext("In the queue."), placeInQueue(ahead), choices, 0);
      else say(...describe(answer), choices, progress);
      const wait = state === "held" ? Infinity : POLL_MS * (1 + ahead);
      await this.#pause(Math.min(wait, SLOWEST_POLL_MS));
    }
    await call("DELETE", address);
    return null;
  }

  #sayHeld() {
    const leave = () => {
      this.#isLeft = true;
      this.#wake();
      close();
    };
    say(
      gettext("These cards are still in play."),
      gettext("Your analysis will arrive in your inbox as soon as they are not."),
      [{ ...CLOSE, id: "leave", run: leave }],
    );
  }

  /**
   * @param {number} milliseconds
   * @returns {Promise<void>}
   */
  #pause(milliseconds) {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, milliseconds);
    });
  }

  /** @param {string} reason */
  #fail(reason) {
    if (!this.#isCancelled) say(gettext("No answer."), reason);
    return null;
  }
}
