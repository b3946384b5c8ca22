/** The notice that a game is at a dead end. Once closed, it stays so until the game has revived. */

import { byId } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { announce } from "../board/voice.js";
import { isDeadEnd } from "./deadend.js";

/** @import {Table} from "../board/table.js" */

/** The search for a dead end waits for a pause in play. */
const PAUSE_MS = 500;

export class DeadEndNotice {
  /** Whether the position on the table is known to be a dead end. */
  isHopeless = false;
  #element = byId("dead-end");
  /** The id of the game in which the player closed it. */
  #closedIn = "";
  #timer = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    table.addEventListener("change", () => this.#changed());
  }

  #changed() {
    this.isHopeless = false;
    this.#element.hidden = true;
    clearTimeout(this.#timer);
    if (this.table.isPlaying && this.table.session.isSaved)
      this.#timer = setTimeout(() => this.#search(), PAUSE_MS);
  }

  show() {
    const { kind, strict } = this.table.view;
    this.isHopeless = true;
    this.#element.hidden = false;
    if (kind === "league") announce(gettext("No useful move is left."));
    else if (strict) announce(gettext("No useful move is left. You can start a new deal."));
    else announce(gettext("No useful move is left. You can undo, restart or start a new deal."));
  }

  close() {
    this.#closedIn = this.table.view.id;
    this.#element.hidden = true;
  }

  #search() {
    const { variant, view } = this.table;
    this.isHopeless = isDeadEnd(variant, view);
    if (!this.isHopeless) this.#closedIn = "";
    else if (this.#closedIn !== view.id) this.show();
  }
}
