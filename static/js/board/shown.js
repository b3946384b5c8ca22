/** The game that is on the table. The table keeps it up to date, and its parts only read it. */

import { shapeOf } from "./shapes.js";

/** @import {Snapshot, Variant} from "./types.js" */

export class ShownGame {
  /**
   * @param {Variant} variant
   * @param {Snapshot} view The server's snapshot, with the board's guess at what follows.
   */
  constructor(variant, view) {
    this.variant = variant;
    this.view = view;
  }

  get tables() {
    return this.variant.tables;
  }

  get shape() {
    return shapeOf(this.tables);
  }

  get piles() {
    return this.view.piles;
  }

  get isPlaying() {
    return this.view.status === "playing";
  }
}
