/** Hints: the best play first, and the next best each time it is asked again. */

import { fill, gettext, sentences } from "../lib/i18n.js";
import { notify } from "../board/voice.js";
import { withFullStop } from "../board/words.js";
import { isDeadEnd } from "./deadend.js";

/** @import {Table} from "../board/table.js" */
/** @import {Play} from "../board/types.js" */

/** @typedef {{position: string, plays: Play[], reasons: string[], shown: number}} Known */

export class Hints {
  /** @type {Known | null} */
  #known = null;
  #isAsking = false;

  /**
   * @param {Table} table
   * @param {() => void} onDeadEnd
   */
  constructor(table, onDeadEnd) {
    this.table = table;
    this.onDeadEnd = onDeadEnd;
  }

  async showNext() {
    if (this.#isAsking || !this.table.isPlaying) return;
    if (this.#known?.position !== this.#position()) await this.#ask();
    // The player may have moved while the server was being asked.
    const known = this.#known;
    if (known?.position !== this.#position()) return;
    if (known.plays.length) this.#show(known);
    else this.#showNone();
  }

  /** Hints look only a little way ahead, so having none does not show that the game is lost. */
  #showNone() {
    if (isDeadEnd(this.table.variant, this.table.view)) this.onDeadEnd();
    else notify(gettext("No useful move is in sight. Try rearranging the cards, or undo."));
  }

  #position() {
    const { view, session } = this.table;
    return `${view.id} ${view.seq + session.state.saved.queue.length}`;
  }

  async #ask() {
    const { session } = this.table;
    const position = this.#position();
    this.#isAsking = true;
    await session.flush();
    const reply = position === this.#position() ? await session.transport.hint(session.id) : null;
    this.#isAsking = false;
    if (reply?.ok) {
      const { hints: plays, reasons } = reply.body;
      this.#known = { position, plays, reasons, shown: 0 };
    } else if (reply) notify(reply.body.detail);
  }

  /** @param {Known} known */
  #show(known) {
    const total = known.plays.length;
    const index = known.shown++ % total;
    const [play, reason] = [known.plays[index], withFullStop(known.reasons[index])];
    const { hand, marks, board, piles, shape } = this.table;
    hand.putBack();
    marks.set({ hint: null });
    // A reflow, so that a glow shown twice starts again.
    board.element.getBoundingClientRect();
    marks.pointOut(play);
    if (play.type === "deal") {
      const lead = piles.stock.length
        ? gettext("Deal from the stock.")
        : gettext("Turn the waste over.");
      return notify(sentences(lead, reason), board.rectOf({ pile: board.layout.dealer, count: 1 }));
    }
    const { words } = shape;
    const advice = words.advice(piles, play);
    const from = board.rectOf({ pile: play.from, count: play.count });
    const to = board.rectOf({ pile: play.to, count: 1 });
    const spoken =
      total > 1
        ? gettext("Hint %(number)s of %(total)s: %(advice)s.")
        : gettext("Hint: %(advice)s.");
    notify(
      sentences(words.hintLead(piles, play), reason),
      // Under the lower of the two, so that the words cover neither.
      from.y + from.height >= to.y + to.height ? from : to,
      sentences(fill(spoken, { number: index + 1, total, advice }), reason),
    );
  }
}
