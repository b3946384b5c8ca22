/** The keys that play. */

import { all, dialog } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { PileButtons } from "./buttons.js";
import { announce } from "./voice.js";
import { summary } from "./words.js";

/** @import {Hand} from "./hand.js" */
/** @import {Board} from "./render.js" */
/** @import {ShownGame} from "./shown.js" */
/** @import {Act} from "./types.js" */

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
  /** @param {{game: ShownGame, board: Board, hand: Hand, act: Act}} parts */
  constructor({ game, board, hand, act }) {
    this.game = game;
    this.board = board;
    this.hand = hand;
    this.act = act;
    const buttons = (this.buttons = new PileButtons({ game, board, hand }, (pile) =>
      this.#activate(pile),
    ));
    /** What each key does. A page may add its own. @type {Record<string, () => unknown>} */
    this.keys = {
      arrowleft: () => buttons.step(-1),
      arrowright: () => buttons.step(1),
      arrowup: () => this.#vertical(1),
      arrowdown: () => this.#vertical(-1),
      home: () => buttons.focus(this.#numbered()[0]),
      end: () => buttons.focus(board.layout.dealer),
      escape: () => this.#putBack(),
      a: () => this.#goToSide("foundation"),
      b: () => hand.sendBest(buttons.cursor),
      c: () => this.#goToSide("cell"),
      d: () => act({ type: "deal" }),
      f: () => this.#toggleFan(),
      s: () => announce(summary(game.variant, game.view)),
      t: () => board.layout.dealer === "deck" && this.#goTo("stock"),
      w: () => this.#goTo(["waste", "web"].find((pile) => pile in game.piles)),
      "?": () => dialog("keys").showModal(),
      ...Object.fromEntries(
        [...COLUMN_KEYS].map((key, index) => [key, () => this.#goTo(this.#numbered()[index])]),
      ),
    };
    document.addEventListener("keydown", (event) => this.#keyDown(event));
  }

  /** Leaves in the list of keys only those that this game has a use for. */
  reset() {
    const { tables, piles } = this.game;
    const has = [tables.kind, ...Object.keys(piles).filter((pile) => pile !== "stock")];
    if (tables.deal.cards) has.push("stock");
    if (this.game.view.aids) has.push("aids");
    for (const row of all("#keys [data-needs]"))
      row.hidden = !has.includes(row.dataset.needs ?? "");
  }

  #numbered() {
    const { shape, piles } = this.game;
    return shape.layout.numbered(piles);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const busy =
      "dialog[open], #menu-button[aria-expanded=true], :is(input, textarea, select):focus";
    if (event.altKey || document.querySelector(busy)) return;
    const key = keyName(event);
    if (key !== "f" && key !== "shift") this.board.fan(null);
    // A key that auto-repeats must not deal the whole stock.
    if (event.repeat && (key === "d" || (key === "enter" && this.buttons.hasFocus)))
      return event.preventDefault();
    if (!Object.hasOwn(this.keys, key)) return;
    event.preventDefault();
    this.keys[key]();
  }

  /** @param {string} pile */
  #activate(pile) {
    const { hand, board } = this;
    if (pile === board.layout.dealer) this.act({ type: "deal" });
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
    const { shape, piles } = this.game;
    const { hand } = this;
    const side = shape.rules.sides.find((each) => each.kind === kind);
    if (!side) return;
    const names = side.piles;
    if (hand.held) this.#goTo(names.find((pile) => !piles[pile].length) ?? names[0]);
    else this.buttons.focus(names[(names.indexOf(this.buttons.cursor) + 1) % names.length]);
  }

  /**
   * Holds more cards or fewer; where cards lie in rows, moves up a row or down.
   * @param {number} by
   */
  #vertical(by) {
    const { hand } = this;
    if (this.game.shape.layout.rows.length) return this.buttons.climb(by);
    const most = hand.most(hand.held?.pile ?? this.buttons.cursor);
    const count = hand.held ? hand.held.count + by : by > 0 ? 1 : most.count;
    this.buttons.focus(most.pile);
    hand.pickUp({ pile: most.pile, count: Math.max(1, Math.min(count, most.count)) });
  }

  #putBack() {
    if (this.hand.held) announce(gettext("Put back."));
    this.hand.putBack();
  }

  #toggleFan() {
    const { piles } = this.game;
    const { board } = this;
    const { cursor } = this.buttons;
    const canFan = !board.fanned && board.layout.lanes.includes(cursor) && piles[cursor].length > 0;
    board.fan(canFan ? cursor : null);
  }
}
