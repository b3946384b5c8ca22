/** Where the offline table's games come from: this device deals and keeps them. */

import { loadShape } from "../board/shapes.js";
import { layOut } from "../table/dealer.js";
import { shuffled } from "./referee.js";
import { openGames } from "../site/offline/saved.js";

/** @import {Table} from "../board/table.js" */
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

export class OfflineDeals {
  /**
   * @param {Table} table
   * @param {OfflineTransport} transport
   */
  constructor(table, transport) {
    this.table = table;
    this.transport = transport;
  }

  get #variant() {
    return /** @type {Dealable} */ (this.table.variant);
  }

  deal() {
    return this.#replace(shuffled(this.#variant.pack));
  }

  dealAgain() {
    return this.#replace(this.transport.deckOf(this.table.view.id));
  }

  /**
   * The game on the table is kept.
   * @param {Dealable} variant
   */
  async switchTo(variant) {
    layOut(this.table, variant, await resume(this.transport, variant), true);
  }

  /** @param {string[]} deck */
  async #replace(deck) {
    const { table } = this;
    if (table.isPlaying) table.session.act({ type: "resign" });
    await table.session.flush();
    layOut(table, this.#variant, this.transport.deal(this.#variant, deck), true);
    return true;
  }
}
