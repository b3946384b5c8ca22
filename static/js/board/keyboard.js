/** The keys that play. */

import { all, dialog } from "../lib/dom.js";
import { PileButtons } from "./buttons.js";
import { announce } from "./voice.js";
import { standing } from "./words.js";

/** @import {Table} from "./table.js" */

/** The key for each column, from the left. */
const COLUMN_KEYS = "1234567890xyz";

const NON_LATIN_LETTER = /^(?!\p{Script=Latin})[\p{Letter}\p{Mark}]/u;

/**
 * The name that a shortcut knows a key by. A Latin letter is itself wherever the layout puts it.
 * A letter of another script goes by its key's place, as does a digit that needs Shift on AZERTY.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code, shiftKey, ctrlKey, metaKey }) {
  const chord = ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}` : "";
  const isByPlace = code.startsWith("Digit")
    ? !shiftKey && !/\d/.test(key)
    : code.startsWith("Key") && NON_LATIN_LETTER.test(key);
  return chord + (isByPlace ? code.slice(-1) : key).toLowerCase();
}

export class Keyboard {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    const buttons = (this.buttons = new PileButtons(table, (pile) => this.#activate(pile)));
    /** What each key does. A page may add its own. @type {Record<string, () => unknown>} */
    this.keys = {
      arrowleft: () => buttons.step(-1),
      arrowright: () => buttons.step(1),
      arrowup: () => this.#vertical(1),
      arrowdown: () => this.#vertical(-1),
      home: () => buttons.focus(this.#numbered()[0]),
      end: () => buttons.focus(table.board.layout.dealer),
      escape: () => this.#putBack(),
      a: () => this.#goToSide("foundation"),
      b: () => table.hand.sendBest(buttons.cursor),
      c: () => this.#goToSide("cell"),
      d: () => table.act({ type: "deal" }),
      f: () => this.#toggleFan(),
      s: () => announce(standing(table.variant, table.view, this.#numbered())),
      t: () => table.board.layout.dealer === "deck" && this.#goTo("stock"),
      w: () => this.#goTo(["waste", "web"].find((pile) => pile in table.piles)),
      "?": () => dialog("keys").showModal(),
      ...Object.fromEntries(
        [...COLUMN_KEYS].map((key, index) => [key, () => this.#goTo(this.#numbered()[index])]),
      ),
    };
    document.addEventListener("keydown", (event) => this.#keyDown(event));
  }

  /** Leaves in the list of keys only those that this game has a use for. */
  reset() {
    const { tables, piles } = this.table;
    const has = [tables.kind, ...Object.keys(piles).filter((pile) => pile !== "stock")];
    if (tables.deal.cards) has.push("stock");
    for (const row of all("#keys [data-needs]"))
      row.hidden = !has.includes(row.dataset.needs ?? "");
  }

  /** The columns, or the pyramid's free cards, from the left. */
  #numbered() {
    const { tables, board, hand } = this.table;
    if (tables.kind === "tableau") return tables.columns;
    const { slots } = board.layout;
    const free = tables.rows.flat().filter((pile) => hand.most(pile).count);
    return free.sort((a, b) => slots[a][0].x - slots[b][0].x);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const busy =
      "dialog[open], #menu-button[aria-expanded=true], :is(input, textarea, select):focus";
    if (event.altKey || document.querySelector(busy)) return;
    const key = keyName(event);
    if (key !== "f" && key !== "shift") this.table.board.fan(null);
    // Leaning on a key must not deal the whole stock.
    if (event.repeat && (key === "d" || (key === "enter" && this.buttons.hasFocus)))
      return event.preventDefault();
    if (!Object.hasOwn(this.keys, key)) return;
    event.preventDefault();
    this.keys[key]();
  }

  /** @param {string} pile */
  #activate(pile) {
    const { hand, board } = this.table;
    if (pile === board.layout.dealer) this.table.act({ type: "deal" });
    else if (hand.discard(pile)) return;
    else if (!hand.held) hand.pickUp(hand.most(pile));
    else if (hand.held.pile === pile) this.#putBack();
    else hand.putDown(pile);
  }

  /** @param {string | undefined} pile */
  #goTo(pile) {
    if (!pile) return;
    this.buttons.focus(pile);
    this.#activate(pile);
  }

  /**
   * Puts the held card on whichever of these piles takes it, or else moves to the next of them.
   * @param {string} kind
   */
  #goToSide(kind) {
    const { tables, hand, piles } = this.table;
    const side = tables.kind === "tableau" && tables.sides.find((each) => each.kind === kind);
    if (!side) return;
    const names = side.piles;
    if (hand.held) this.#goTo(names.find((pile) => !piles[pile].length) ?? names[0]);
    else this.buttons.focus(names[(names.indexOf(this.buttons.cursor) + 1) % names.length]);
  }

  /**
   * Holds more cards or fewer; in the pyramid, moves up a row or down.
   * @param {number} by
   */
  #vertical(by) {
    const { hand, tables } = this.table;
    if (tables.kind === "pyramid") return this.buttons.climb(by);
    const most = hand.most(hand.held?.pile ?? this.buttons.cursor);
    const count = hand.held ? hand.held.count + by : by > 0 ? 1 : most.count;
    this.buttons.focus(most.pile);
    hand.pickUp({ pile: most.pile, count: Math.max(1, Math.min(count, most.count)) });
  }

  #putBack() {
    if (this.table.hand.held) announce("Put back.");
    this.table.hand.putBack();
  }

  #toggleFan() {
    const { board, piles } = this.table;
    const { cursor } = this.buttons;
    const canFan = !board.fanned && board.layout.lanes.includes(cursor) && piles[cursor].length > 0;
    board.fan(canFan ? cursor : null);
  }
}
