/** Leaving one offline game for another: a new deal, a restart, another variant, or giving up. */

import { closeDialogs } from "../lib/dom.js";
import { fill, gettext } from "../lib/i18n.js";
import { loadShape } from "../board/shapes.js";
import { announce } from "../board/voice.js";
import { confirm } from "../table/confirm.js";
import { shuffled } from "./referee.js";
import { openGames } from "../site/offline/saved.js";

/** @import {Table} from "../board/table.js" */
/** @import {Snapshot} from "../board/types.js" */
/** @import {OfflineTransport} from "./transport.js" */
/** @import {Dealable} from "../site/offline/types.js" */

/**
 * The player's saved game of a variant, or else a new deal.
 * @param {OfflineTransport} transport
 * @param {Dealable} variant
 */
export async function resume(transport, variant) {
  await loadShape(variant.tables);
  for (const game of openGames()) {
    const snapshot = game.variant === variant.slug && transport.open(variant, game);
    if (snapshot) return snapshot;
  }
  return transport.deal(variant, shuffled(variant.pack));
}

export class Dealer {
  /**
   * @param {Table} table
   * @param {OfflineTransport} transport
   * @param {() => boolean} isHopeless Whether the game is at a dead end.
   */
  constructor(table, transport, isHopeless) {
    this.table = table;
    this.transport = transport;
    this.isHopeless = isHopeless;
  }

  get #variant() {
    return /** @type {Dealable} */ (this.table.variant);
  }

  async newDeal() {
    if (await this.#end(gettext("Start a new deal?"), gettext("New deal")))
      this.#deal(shuffled(this.#variant.pack));
  }

  async restart() {
    if (await this.#end(gettext("Restart this deal?"), gettext("Restart")))
      this.#deal(this.transport.deckOf(this.table.view.id));
  }

  giveUp() {
    return this.#end(gettext("Give up?"), gettext("Give up"));
  }

  /**
   * The game on the table is kept.
   * @param {Dealable} variant
   */
  async switchTo(variant) {
    this.#load(variant, await resume(this.transport, variant));
  }

  /**
   * Ends the game on the table if the player agrees, and says whether it is over.
   * @param {string} question
   * @param {string} verb
   */
  async #end(question, verb) {
    const { table } = this;
    closeDialogs();
    table.winIfDecided();
    const mustAsk = table.isPlaying && table.view.seq > 0 && !this.isHopeless();
    if (mustAsk && !(await confirm(question, gettext("The game under way will end."), verb)))
      return false;
    if (table.isPlaying) table.session.act({ type: "resign" });
    await table.session.flush();
    return true;
  }

  /** @param {string[]} deck */
  #deal(deck) {
    this.#load(this.#variant, this.transport.deal(this.#variant, deck));
  }

  /**
   * @param {Dealable} variant
   * @param {Snapshot} snapshot
   */
  #load(variant, snapshot) {
    closeDialogs();
    this.table.load(variant, snapshot, true);
    announce(fill(gettext("%(game)s is dealt."), { game: variant.name }));
  }
}
