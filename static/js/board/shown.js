/** The game that is on the table: as much of a `Table` as its parts are to read. */

import { shapeOf } from "./shapes.js";

/** @import {Snapshot, Variant} from "./types.js" */

export class ShownGame extends EventTarget {
  /**
   * @param {Variant} variant
   * @param {Snapshot} view The server's snapshot, with the board's guess at what follows.
   */
  constructor(variant, view) {
    super();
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
