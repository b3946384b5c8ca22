/** The keyboard and screen readers: a named button over each pile, and the keys that play. */

import { append, dialog } from "../lib/dom.js";
import { translation } from "./animate.js";
import { announce } from "./voice.js";
import { pileLabel, standing } from "./words.js";

/** @import {Table} from "./table.js" */

const DIGITS = "1234567890";

export class Keyboard {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #cursor = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** What each key does. A page may add its own. @type {Record<string, () => unknown>} */
    this.keys = {
      arrowleft: () => this.#step(-1),
      arrowright: () => this.#step(1),
      arrowup: () => this.#resize(1),
      arrowdown: () => this.#resize(-1),
      home: () => this.#focus(table.tables.columns[0]),
      end: () => this.#focus("stock"),
      escape: () => this.#putBack(),
      b: () => table.hand.sendOff(table.hand.held ?? table.hand.most(this.#cursor)),
      d: () => table.act({ type: "deal" }),
      f: () => this.#toggleFan(),
      s: () => announce(standing(table.variant, table.view)),
      "?": () => dialog("keys").showModal(),
      ...Object.fromEntries(
        [...DIGITS].map((digit, index) => [digit, () => this.#goTo(table.tables.columns[index])]),
      ),
    };
    document.addEventListener("keydown", (event) => this.#keyDown(event));
  }

  /** Makes a button for each pile of a new game. */
  reset() {
    const names = [...new Set([...this.table.tables.columns, ...Object.keys(this.table.piles)])];
    if (names.join() === [...this.#buttons.keys()].join()) return;
    for (const button of this.#buttons.values()) button.remove();
    this.#buttons = new Map(names.map((pile) => [pile, this.#makeButton(pile)]));
    this.#moveCursor(names[0]);
  }

  /** Lays each button over the cards that it would pick up, and names them. */
  redrawn() {
    const { board, hand, variant, view } = this.table;
    for (const [pile, button] of this.#buttons) {
      const rect = pile === "stock" ? board.layout.zones.stock : board.rectOf(hand.most(pile));
      Object.assign(button.style, {
        translate: translation(rect),
        width: `${rect.width}px`,
        height: `${rect.height}px`,
      });
      const label = pileLabel(variant, view, pile);
      if (button.ariaLabel !== label) button.ariaLabel = label;
    }
  }

  /** @param {string} pile */
  #makeButton(pile) {
    const button = append("button", "pile", this.table.board.element);
    button.dataset.pile = pile;
    button.addEventListener("focus", () => this.#moveCursor(pile));
    // A click with no pointer behind it comes from Enter, Space or a screen reader.
    button.addEventListener("click", (event) => event.detail === 0 && this.#activate(pile));
    return button;
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.altKey || document.querySelector("dialog[open], :popover-open")) return;
    const chord = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
    const key = chord + event.key.toLowerCase();
    if (key !== "f" && key !== "shift") this.table.board.fan(null);
    if (!Object.hasOwn(this.keys, key)) return;
    event.preventDefault();
    // Leaning on D must not deal the whole stock.
    if (!(event.repeat && key === "d")) this.keys[key]();
  }

  /** @param {string} pile */
  #activate(pile) {
    const { hand } = this.table;
    if (pile === "stock" && !hand.targets.includes(pile)) this.table.act({ type: "deal" });
    else if (!hand.held) hand.pickUp(hand.most(pile));
    else if (hand.held.pile === pile) this.#putBack();
    else hand.putDown(pile);
  }

  /** @param {string | undefined} pile */
  #goTo(pile) {
    if (!pile) return;
    this.#focus(pile);
    this.#activate(pile);
  }

  /** @param {number} by */
  #step(by) {
    const names = [...this.#buttons.keys()];
    const isOnBoard = this.table.board.element.contains(document.activeElement);
    this.#focus(
      names[(names.indexOf(this.#cursor) + (isOnBoard ? by : 0) + names.length) % names.length],
    );
  }

  /** @param {number} by */
  #resize(by) {
    const { hand } = this.table;
    const most = hand.most(hand.held?.pile ?? this.#cursor);
    const count = hand.held ? hand.held.count + by : by > 0 ? 1 : most.count;
    this.#focus(most.pile);
    hand.pickUp({ pile: most.pile, count: Math.max(1, Math.min(count, most.count)) });
  }

  #putBack() {
    if (this.table.hand.held) announce("Put back.");
    this.table.hand.putBack();
  }

  #toggleFan() {
    const { board, piles, tables } = this.table;
    const canFan =
      !board.fanned && tables.columns.includes(this.#cursor) && piles[this.#cursor].length > 0;
    board.fan(canFan ? this.#cursor : null);
  }

  /** @param {string} pile */
  #focus(pile) {
    this.#buttons.get(pile)?.focus();
  }

  /**
   * Only one pile is in the tab order: the arrows move among them.
   * @param {string} pile
   */
  #moveCursor(pile) {
    this.#cursor = pile;
    for (const [name, button] of this.#buttons) button.tabIndex = name === pile ? 0 : -1;
  }
}
