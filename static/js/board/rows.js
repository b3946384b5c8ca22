/** What the pyramid and the peaks share: single cards in overlapping rows, and a waste. */

import { gettext } from "../lib/i18n.js";
import { SINGLE_PILES } from "./names.js";

/** @import {ShapeRules} from "./shape-types.js" */
/** @import {CommonTables, Piles, Point, Side} from "./types.js" */

/** @template {CommonTables & {rows: string[][]}} Tables */
export class RowRules {
  // These games have no columns, and so none of what goes with them.
  /** @type {string[]} */
  foundations = [];
  /** @type {Side[]} */
  sides = [];
  blockingSpaces = () => [];
  alike = () => [];

  /** @param {Tables} tables */
  constructor(tables) {
    this.tables = tables;
    this.places = tables.rows.flat();
  }

  dealSize() {
    return this.tables.deal.waste?.draw ?? 1;
  }
}

/** @typedef {ShapeRules & RowRules<CommonTables & {rows: string[][]}>} Rules */

export class RowLayout {
  /**
   * @param {Rules} rules
   * @param {number[]} lanes How many lanes to the right each place lies.
   */
  constructor(rules, lanes) {
    this.rules = rules;
    this.rows = rules.tables.rows;
    this.main = rules.places;
    this.lanes = Object.fromEntries(lanes.map((lane, index) => [this.main[index], lane]));
  }

  /**
   * The free cards, from the left.
   * @param {Piles} piles
   */
  numbered(piles) {
    return this.main
      .filter((pile) => this.rules.liftable(piles, pile))
      .sort((a, b) => this.lanes[a] - this.lanes[b]);
  }

  /**
   * @param {Point} origin Where lane 0 meets the top row.
   * @param {number} pitch From one lane to the next.
   * @param {number} step From one row to the next.
   */
  placeRows({ x, y }, pitch, step) {
    const places = this.rows.flatMap((row, depth) =>
      row.map((name) => [name, { x: x + this.lanes[name] * pitch, y: y + depth * step }]),
    );
    return Object.fromEntries(places);
  }
}

export class RowWords {
  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.rows = rules.tables.rows;
  }

  /** @param {string} pile */
  title(pile) {
    if (SINGLE_PILES[pile]) return SINGLE_PILES[pile].title;
    const index = this.rows.findIndex((row) => row.includes(pile));
    const values = { row: index + 1, place: this.rows[index].indexOf(pile) + 1 };
    return gettext("Row %(row)s card %(place)s", values);
  }
}
