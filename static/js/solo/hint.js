/** Hints: the best play first, and the next best each time it is asked again. */

import { call } from "../lib/api.js";
import { notify } from "../board/voice.js";
import { cardName, playName } from "../board/words.js";
import { isDeadEnd } from "./deadend.js";

/** @import {Table} from "../board/table.js" */
/** @import {Play} from "../board/types.js" */

export class Hints {
  /** @type {{position: string, plays: Play[], reasons: string[], shown: number} | null} */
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
    if (!known.plays.length) return this.#showNone();
    const index = known.shown++ % known.plays.length;
    this.#show(
      known.plays[index],
      known.reasons[index],
      known.plays.length > 1 ? ` ${index + 1} of ${known.plays.length}` : "",
    );
  }

  /** Hints look only a little way ahead, so having none does not show that the game is lost. */
  #showNone() {
    if (isDeadEnd(this.table.variant, this.table.view)) this.onDeadEnd();
    else notify("No useful move is in sight. Try rearranging the cards, or undo.");
  }

  #position() {
    const { session, view } = this.table;
    return `${view.id} ${view.seq + session.state.saved.queue.length}`;
  }

  async #ask() {
    const { session } = this.table;
    const position = this.#position();
    this.#isAsking = true;
    await session.flush();
    const reply =
      position === this.#position() ? await call("POST", `games/${session.id}/hint/`) : null;
    this.#isAsking = false;
    if (reply?.ok) {
      const { hints: plays, reasons } = reply.body;
      this.#known = { position, plays, reasons, shown: 0 };
    } else if (reply) notify(reply.body.detail);
  }

  /**
   * @param {Play} play
   * @param {string} reason
   * @param {string} place Which of how many hints this is.
   */
  #show(play, reason, place) {
    const { hand, marks, board, piles, tables } = this.table;
    hand.putBack();
    marks.set({ hint: null });
    // A reflow, so that a glow shown twice starts again.
    board.element.getBoundingClientRect();
    if (play.type === "deal") {
      const pile = board.layout.dealer;
      marks.set({ hint: { cards: null, targets: [pile] } });
      const words = piles.stock.length ? "Deal from the stock" : "Turn the waste over";
      notify(`${words}. ${reason}.`, board.rectOf({ pile, count: 1 }));
    } else {
      marks.set({ hint: { cards: { pile: play.from, count: play.count }, targets: [play.to] } });
      const from = board.rectOf({ pile: play.from, count: play.count });
      const to = board.rectOf({ pile: play.to, count: 1 });
      // Both ends glow alike, so the words say which one moves. In a pair, both do.
      const mover = cardName(piles[play.from].at(-play.count));
      notify(
        tables.kind === "pyramid" ? `${reason}.` : `Move the ${mover}. ${reason}.`,
        // Under the lower of the two, so that the words cover neither.
        from.y + from.height >= to.y + to.height ? from : to,
        `Hint${place}: move ${playName(piles, play)}. ${reason}.`,
      );
    }
  }
}
