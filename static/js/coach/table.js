/** "Can I still win?" at the table: the answer, the winning line, and the way back to one. */

import { closeDialogs } from "../lib/dom.js";
import { fill, gettext, ngettext, sentences } from "../lib/i18n.js";
import { isSamePlay } from "../board/moves.js";
import { MOST_IN_A_BATCH } from "../board/state.js";
import { playName, withFullStop } from "../board/words.js";
import { Asking } from "./asking.js";
import { CLOSE, close, say } from "./panel.js";

/** @import {Table} from "../board/table.js" */
/** @import {Play} from "../board/types.js" */
/** @import {Answer} from "./asking.js" */

/** @type {Record<string, [string, string]>} */
const BAD_NEWS = {
  unwinnable: [gettext("No."), gettext("Every way on from here was tried, and none wins.")],
  unknown: [gettext("Not sure."), gettext("No win was found from here, though there may be one.")],
};

const STAKES = {
  played: gettext(
    "It sees every card, so this game will count as a loss. You can play on as practice.",
  ),
  untouched: gettext("It sees every card, so this game will become practice."),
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
    say(gettext("Ask the coach?"), this.#now().seq ? STAKES.played : STAKES.untouched, [
      { id: "ask", label: gettext("Ask"), run: () => this.#ask() },
      { id: "not-now", label: gettext("Not now"), run: close },
    ]);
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
    if (verdict === "winnable") return this.#offerLine(gettext("Yes."), line);
    const [title, text] = BAD_NEWS[verdict];
    if (winnable_until === null) {
      const more =
        lost_from === 0
          ? gettext("This deal never had a win.")
          : gettext("None was found earlier, either.");
      return say(title, sentences(text, more), [CLOSE]);
    }
    const undos = steps.length - winnable_until;
    const ago = ngettext(
      "It could still be won %(count)s move ago.",
      "It could still be won %(count)s moves ago.",
      undos,
    );
    say(title, sentences(text, fill(ago, { count: undos })), [
      { id: "back", label: gettext("Go back there"), run: () => this.#goBack(undos, line) },
      CLOSE,
    ]);
  }

  /**
   * @param {string} title
   * @param {Play[]} line
   */
  #offerLine(title, line) {
    const count = line.length;
    const text = ngettext(
      "There is a win from here in %(count)s move.",
      "There is a win from here in %(count)s moves.",
      count,
    );
    const follow = () => {
      this.#following = { line, step: 0 };
      this.#showStep();
    };
    say(title, fill(text, { count }), [
      { id: "show", label: gettext("Show me"), run: follow },
      CLOSE,
    ]);
  }

  /**
   * Sent in batches: the board's own Undo may have to wait for the server at every step.
   * @param {number} undos
   * @param {Play[]} line
   */
  async #goBack(undos, line) {
    const { session } = this.table;
    let { seq } = this.#subject;
    say(gettext("Going back…"), "", []);
    for (let left = undos; left > 0; left -= MOST_IN_A_BATCH) {
      const actions = Array(Math.min(left, MOST_IN_A_BATCH)).fill({ type: "undo" });
      const reply = await session.transport.send(session.id, { seq, actions });
      if (session !== this.table.session) return;
      if (!reply.ok) return say(gettext("That did not work."), reply.body.detail, [CLOSE]);
      session.refresh(reply.body);
      seq = reply.body.seq;
    }
    if (this.#now().seq === seq) this.#offerLine(gettext("You are back."), line);
  }

  #showStep() {
    const { tables, piles, marks, session } = this.table;
    if (!this.#following || session.state.isAwaitingServer) return;
    const { line, step } = this.#following;
    const play = line[step];
    const title = fill(gettext("Move %(number)s of %(total)s:"), {
      number: step + 1,
      total: line.length,
    });
    say(title, withFullStop(playName(tables, piles, play)), [
      { id: "play", label: gettext("Play it"), run: () => this.table.act(play) },
      { id: "stop", label: gettext("Stop"), run: () => this.#leave() },
    ]);
    marks.pointOut(play);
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
      else if (isSamePlay(taken, following.line[following.step])) following.step += 1;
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
  if (!news) return [gettext("Looking for a win…"), ""];
  return [news[0], sentences(news[1], gettext("Looking for the last position that could be won…"))];
}
