/** "Can I still win?" at the table: the answer, the winning line, and the way back to one. */

import { call } from "../lib/api.js";
import { closeDialogs } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { playName } from "../board/words.js";
import { Asking } from "./asking.js";
import { close, pointOut, say } from "./panel.js";

/** @import {Table} from "../board/table.js" */
/** @import {Action, Play} from "../board/types.js" */
/** @import {Answer} from "./asking.js" */

const MOST_IN_A_BATCH = 100;
/** @type {Record<string, [string, string]>} */
const BAD_NEWS = {
  unwinnable: ["No.", "Every way on from here was tried, and none wins."],
  unknown: ["Not sure.", "No win was found from here, though there may be one."],
};

const STAKES = {
  played: "It sees every card, so this game will count as a loss. You can play on as practice.",
  untouched: "It sees every card, so this game will become practice.",
};

/** @type {Coach | undefined} */
let coach;

/** @param {Table} table */
export function consult(table) {
  (coach ??= new Coach(table)).open();
}

class Coach {
  /** The game and the count of its actions that the panel is speaking of. */
  #subject = { id: "", seq: 0 };
  /** @type {Asking | null} */
  #asking = null;
  /** @type {{line: Play[], step: number} | null} */
  #following = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    table.addEventListener("change", () => this.#changed());
  }

  open() {
    closeDialogs();
    if (!this.table.isPlaying || this.table.winIfDecided()) return;
    this.#leave();
    if (!this.table.view.ranked || this.table.view.kind === "daily") return this.#ask();
    say("Ask the coach?", this.#now().seq ? STAKES.played : STAKES.untouched, {
      Ask: () => this.#ask(),
      "Not now": close,
    });
  }

  #now() {
    const { confirmed, queue } = this.table.session.state.saved;
    return { id: confirmed.id, seq: confirmed.seq + queue.length };
  }

  #leave() {
    this.#asking?.cancel();
    if (this.#following) this.table.marks.set({ hint: null });
    this.#asking = this.#following = null;
    this.#subject = this.#now();
    close();
  }

  async #ask() {
    const { session } = this.table;
    const asking = (this.#asking = new Asking());
    await session.flush();
    if (asking !== this.#asking) return;
    const answer = await asking.ask(`games/${session.id}/coach/`, describeSearch, () => {
      const { saved } = session.state;
      const confirmed = { ...saved.confirmed, ranked: false, coached: true };
      session.state.replace({ ...saved, confirmed });
      if (session === this.table.session) session.listener.changed();
    });
    if (answer && asking === this.#asking) this.#tell(answer);
  }

  /** @param {Answer} answer */
  #tell({ verdict, steps, winnable_until, lost_from, line }) {
    if (verdict === "winnable") return this.#offerLine("Yes.", line);
    const [title, text] = BAD_NEWS[verdict];
    if (winnable_until === null) {
      const more =
        lost_from === 0 ? "This deal never had a win." : "None was found earlier, either.";
      return say(title, `${text} ${more}`, { Close: close });
    }
    const undos = steps.length - winnable_until;
    say(title, `${text} It could still be won ${plural(undos, "move")} ago.`, {
      "Go back there": () => this.#goBack(undos, line),
      Close: close,
    });
  }

  /**
   * @param {string} title
   * @param {Play[]} line
   */
  #offerLine(title, line) {
    say(title, `There is a win from here in ${plural(line.length, "move")}.`, {
      "Show me": () => {
        this.#following = { line, step: 0 };
        this.#showStep();
      },
      Close: close,
    });
  }

  /**
   * Sent in batches: the board's own Undo may have to wait for the server at every step.
   * @param {number} undos
   * @param {Play[]} line
   */
  async #goBack(undos, line) {
    const { session } = this.table;
    let { seq } = this.#subject;
    say("Going back…", "", {});
    for (let left = undos; left > 0; left -= MOST_IN_A_BATCH) {
      const actions = Array(Math.min(left, MOST_IN_A_BATCH)).fill({ type: "undo" });
      const reply = await call("POST", `games/${session.id}/actions/`, { seq, actions });
      if (session !== this.table.session) return;
      if (!reply.ok) return say("That did not work.", reply.body.detail, { Close: close });
      session.refresh(reply.body);
      seq = reply.body.seq;
    }
    if (this.#now().seq === seq) this.#offerLine("You are back.", line);
  }

  #showStep() {
    const { piles, marks, session } = this.table;
    if (!this.#following || session.state.isBlind) return;
    const { line, step } = this.#following;
    const play = line[step];
    const name = playName(piles, play);
    say(`Move ${step + 1} of ${line.length}:`, `${name}.`, {
      "Play it": () => this.table.act(play),
      Stop: () => this.#leave(),
    });
    pointOut(marks, play);
  }

  /** What was said is out of date once the game moves on, unless it moves along the line. */
  #changed() {
    const [before, now, following] = [this.#subject, this.#now(), this.#following];
    this.#subject = now;
    if (now.id !== before.id || !this.table.isPlaying) return this.#leave();
    if (now.seq !== before.seq) {
      const taken = this.table.session.state.saved.queue.at(-1);
      if (!following || !taken || now.seq !== before.seq + 1) return this.#leave();
      if (taken.type === "undo" && following.step) following.step -= 1;
      else if (isSame(taken, following.line[following.step])) following.step += 1;
      else return this.#leave();
      if (following.step === following.line.length) return this.#leave();
    }
    // After the table has cleared its marks for the move.
    queueMicrotask(() => this.#showStep());
  }
}

/**
 * @param {Answer} [soFar]
 * @returns {[string, string]}
 */
function describeSearch(soFar) {
  const news = soFar && BAD_NEWS[soFar.verdict];
  if (!news) return ["Looking for a win…", ""];
  return [news[0], `${news[1]} Looking for the last position that could be won…`];
}

/**
 * @param {Action} action
 * @param {Play} play
 */
function isSame(action, play) {
  if (action.type !== "move" || play.type !== "move") return action.type === play.type;
  return action.from === play.from && action.to === play.to && action.count === play.count;
}
