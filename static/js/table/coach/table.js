/** The coach at the table: "Can I still win?", the expert's advice, and following either's line. */

import { closeDialogs } from "../../lib/dom.js";
import { fill, gettext, ngettext, sentences } from "../../lib/i18n.js";
import { MOST_IN_A_BATCH } from "../../board/state.js";
import { playName, withFullStop } from "../../board/words.js";
import { Asking } from "./asking.js";
import { percent } from "./chances.js";
import { followedBy } from "./line.js";
import { CLOSE, close, say } from "./panel.js";

/** @import {Table} from "../../board/table.js" */
/** @import {Action, Piles, Play} from "../../board/types.js" */
/** @import {Answer} from "./asking.js" */

/** @typedef {{line: Play[], step: number, astray: number, chance?: number}} Following */

const SEES_ALL = gettext("This answer comes from seeing every card, even the hidden ones.");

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

/**
 * The page's one coach.
 * @param {Table} table
 */
export function coachOf(table) {
  return (coach ??= new Coach(table));
}

class Coach {
  /** The game and the count of its actions that the panel is speaking of. */
  #subject = { id: "", seq: 0 };
  /** @type {Asking | null} */
  #asking = null;
  /**
   * The line that is being shown. The expert's comes with its `chance`. `astray` counts the plays
   * since the player left it.
   * @type {Following | null}
   */
  #following = null;
  /** The position before the latest change. @type {Piles} */
  #piles;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.#piles = table.piles;
    table.addEventListener("change", () => this.#changed());
  }

  async askTheExpert() {
    if (!this.#open()) return;
    /** @type {{chance: number, actions: Play[]} | null} */
    const advice = await this.#put("advice", () => [gettext("The expert is looking…"), ""]);
    if (!advice) return;
    if (!advice.actions.length) {
      const text = gettext("It finds no way on from here. Undo may open one.");
      return say(gettext("The expert would give up."), text);
    }
    this.#following = { line: advice.actions, step: 0, astray: 0, chance: advice.chance };
    this.#showStep();
  }

  askIfWinnable() {
    if (!this.#open()) return;
    if (!this.table.view.ranked || this.table.view.kind === "daily") return this.#ask();
    say(gettext("Ask the coach?"), this.#now().seq ? STAKES.played : STAKES.untouched, [
      { id: "ask", label: gettext("Ask"), run: () => this.#ask() },
      { id: "not-now", label: gettext("Not now"), run: close },
    ]);
  }

  /** Clears the way for a question, and says whether the game is still open to one. */
  #open() {
    closeDialogs();
    if (!this.table.isPlaying || this.table.winIfDecided()) return false;
    this.#leave();
    return true;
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
    const answer = await this.#put("coach", describeSearch);
    if (answer) this.#tell(answer);
  }

  /**
   * @template T
   * @param {"coach" | "advice"} route
   * @param {(soFar?: T) => [string, string]} describe
   * @returns {Promise<T | null>} Null if there is no answer, or the game has moved on from it.
   */
  async #put(route, describe) {
    const { session } = this.table;
    const asking = (this.#asking = new Asking());
    await session.flush();
    if (asking !== this.#asking) return null;
    const answer = await asking.ask(`games/${session.id}/${route}/`, describe, () => {
      const { state } = session;
      state.update({ confirmed: { ...state.saved.confirmed, ranked: false, coached: true } });
      if (session === this.table.session) session.listener.changed();
    });
    return asking === this.#asking ? answer : null;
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
      return say(title, sentences(text, more, SEES_ALL));
    }
    const undos = steps.length - winnable_until;
    const ago = ngettext(
      "It could still be won %(count)s move ago.",
      "It could still be won %(count)s moves ago.",
      undos,
    );
    say(title, sentences(text, ago, SEES_ALL), [
      { id: "back", label: gettext("Go back there"), run: () => this.#goBack(undos, line) },
      CLOSE,
    ]);
  }

  /**
   * @param {string} title
   * @param {Play[]} line
   */
  #offerLine(title, line) {
    const text = ngettext(
      "There is a win from here in %(count)s move.",
      "There is a win from here in %(count)s moves.",
      line.length,
    );
    const follow = () => {
      this.#following = { line, step: 0, astray: 0 };
      this.#showStep();
    };
    say(title, sentences(text, SEES_ALL), [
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
      if (!reply.ok) return say(gettext("That did not work."), reply.body.detail);
      session.refresh(reply.body);
      seq = reply.body.seq;
    }
    if (this.#now().seq === seq) this.#offerLine(gettext("You are back."), line);
  }

  #showStep() {
    if (!this.#following || this.table.session.state.isAwaitingServer) return;
    const { line, step, chance, astray } = this.#following;
    // The last cards go home by themselves, in an order of their own.
    if (astray)
      return this.table.winIfDecided() ? undefined : this.#showAstray(chance !== undefined);
    const play = line[step];
    const place = { number: step + 1, total: line.length, chance: percent(chance ?? 1) };
    const title =
      chance === undefined
        ? gettext("Move %(number)s of %(total)s:")
        : gettext(
            "The expert would win %(chance)s of games from here. Move %(number)s of %(total)s:",
          );
    say(fill(title, place), withFullStop(playName(this.table.tables, this.table.piles, play)), [
      { id: "play", label: gettext("Play it"), run: () => this.table.act(play) },
      { id: "stop", label: gettext("Stop"), run: () => this.#leave() },
    ]);
    this.table.marks.pointOut(play);
  }

  /** @param {boolean} isExperts */
  #showAstray(isExperts) {
    const again = () => (isExperts ? this.askTheExpert() : this.askIfWinnable());
    say(gettext("That was a different move."), gettext("Undo takes you back."), [
      { id: "again", label: gettext("Ask again"), run: again },
      { id: "stop", label: gettext("Stop"), run: () => this.#leave() },
    ]);
  }

  /**
   * Moves along the line, or away from it. False if an undo has gone back past its start.
   * @param {Following} following
   * @param {Piles} piles Before the action.
   * @param {Action} taken
   */
  #track(following, piles, taken) {
    const { line, step, astray } = following;
    if (taken.type === "undo") return (astray ? following.astray-- : following.step--) > 0;
    const rest = astray ? null : followedBy(this.table.tables, piles, line.slice(step), taken);
    if (rest) Object.assign(following, { line: [...line.slice(0, step), ...rest], step: step + 1 });
    else following.astray += 1;
    return true;
  }

  /** The expert's line stops at the first new card, since it does not know what that will be. */
  #offerMore() {
    this.#following = null;
    say(gettext("That is as far as the expert could see."), "", [
      { id: "more", label: gettext("What next?"), run: () => this.askTheExpert() },
      CLOSE,
    ]);
  }

  /** What was said is out of date once the game moves on, unless it moves along the line. */
  #changed() {
    const [before, now, following] = [this.#subject, this.#now(), this.#following];
    const piles = this.#piles;
    this.#subject = now;
    this.#piles = this.table.piles;
    if (now.id !== before.id || !this.table.isPlaying) return this.#leave();
    if (now.seq !== before.seq) {
      const taken = this.table.session.state.saved.queue.at(-1);
      if (!following || !taken || now.seq !== before.seq + 1) return this.#leave();
      if (!this.#track(following, piles, taken)) {
        this.#leave();
        return say(gettext("You have gone back to before the advice began."), "");
      }
      if (following.step === following.line.length)
        return following.chance === undefined ? this.#leave() : this.#offerMore();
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
