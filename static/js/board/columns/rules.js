/** Reads the tables of a game played on columns. */

import { TURNING, isKnown, linked, linkedTail } from "../cards.js";

/** @import {Draft} from "../draft.js" */
/** @import {ShapeRules} from "../shape-types.js" */
/** @import {CommonTables, Piles, TableauTables} from "../types.js" */

export class ColumnRules {
  takesPairs = false;

  /** @param {CommonTables & TableauTables} tables */
  constructor(tables) {
    this.tables = tables;
    this.sides = tables.sides;
    this.foundations = tables.sides.find(({ kind }) => kind === "foundation")?.piles ?? [];
  }

  /** @param {Piles} piles */
  building(piles) {
    return (!piles.stock.length && this.tables.late_building) || this.tables.building;
  }

  /**
   * Columns cannot trade places while cards are still to be dealt to them.
   * @param {Piles} piles
   */
  alike(piles) {
    const { columns, deal, refills } = this.tables;
    const sets = this.sides.map((side) => side.piles);
    const feeders = [...refills, ...(deal.waste ? [] : ["stock"])];
    return feeders.some((name) => piles[name].length) ? sets : [...sets, columns];
  }

  /** @type {ShapeRules["liftable"]} */
  liftable(piles, pile) {
    const cards = piles[pile];
    if (!isKnown(cards.at(-1))) return 0;
    if (!this.tables.columns.includes(pile)) {
      const side = this.#side(pile);
      return side && !side.keeps ? 1 : 0;
    }
    const { lifts } = this.building(piles);
    if (lifts) return linkedTail(lifts, cards);
    return cards.length - 1 - cards.findLastIndex((card) => !isKnown(card));
  }

  /** @type {ShapeRules["liftRule"]} */
  liftRule(piles, { pile }) {
    const side = this.#side(pile);
    return side
      ? { code: side.keeps ? "stays_home" : "last_card_only" }
      : { code: "lift_rule", text: this.building(piles).lift_rule };
  }

  /** @type {ShapeRules["dropRefusal"]} */
  dropRefusal(piles, { from, to, count }) {
    const card = /** @type {string} */ (piles[from].at(-count));
    const under = piles[to].at(-1);
    const side = this.#side(to);
    if (side) {
      const follows = under
        ? !side.builds || linked(side.builds, under, card)
        : !side.starts || side.starts.includes(card);
      const fits =
        (count === 1 || !side.one_at_a_time) &&
        piles[to].length + count <= (side.capacity ?? Infinity);
      return follows && fits && side.sources.includes(from)
        ? null
        : { code: "side_rule", text: side.rule };
    }
    if (!this.tables.columns.includes(to)) return { code: "not_a_target" };
    const rules = this.building(piles);
    if (under === undefined)
      return rules.space.includes(card) ? null : { code: "space_rule", text: rules.space_rule };
    if (under === TURNING) return { code: "not_up" };
    return linked(rules.builds, under, card)
      ? null
      : { code: "build_rule", text: rules.build_rule };
  }

  /** @type {ShapeRules["blockingSpaces"]} */
  blockingSpaces(piles) {
    const { columns, deal } = this.tables;
    const inPlay = Object.values(piles).flat().length - piles.stock.length - piles.done.length;
    const mustFill = deal.spaces === "refuse" && inPlay >= columns.length;
    return mustFill ? columns.filter((name) => !piles[name].length) : [];
  }

  /** @type {ShapeRules["dealSize"]} */
  dealSize(piles) {
    return this.tables.deal.waste?.draw ?? this.#dealTargets(piles).length;
  }

  /** @type {ShapeRules["perform"]} */
  perform(draft, play) {
    const { columns, deal, refills, scoring, run, foundations } = this.tables;
    const { piles } = draft;
    const [runs, home] = [this.runs(piles), this.home(piles)];
    if (play.type === "move") {
      draft.shift(play.from, play.to, play.count);
      if (play.from === "waste" && columns.includes(play.to))
        draft.earned += scoring.waste_to_column;
      if (!this.foundations.includes(play.to)) draft.earned -= scoring.rearranging_cost ?? 0;
    } else if (deal.waste) {
      draft.draw(deal.waste);
    } else {
      for (const to of this.#dealTargets(piles).slice(0, piles.stock.length)) draft.dealTo(to);
    }
    // One run leaving can uncover another, or allow one elsewhere to leave.
    while (columns.filter((column) => this.#settle(draft, column)).length);
    for (const from of refills) {
      for (const to of columns) if (piles[from].length && !piles[to].length) draft.dealTo(to, from);
    }
    if (run) draft.earned += run.points * (this.runs(piles) - runs);
    if (foundations) {
      const added = this.home(piles) - home;
      draft.earned += added * (added > 0 ? foundations.points : (foundations.return_cost ?? 0));
    }
  }

  /** @param {Piles} piles */
  runs(piles) {
    const { columns, run, foundations } = this.tables;
    if (!run) return this.foundations.filter((f) => piles[f].length === foundations?.length).length;
    if (!run.stays) return this.finished(piles).length;
    return columns.filter(
      (name) => piles[name].length === run.length && this.#runAt(piles, name) > 0,
    ).length;
  }

  /**
   * The length of each run that has left play.
   * @param {Piles} piles
   */
  finished({ done }) {
    const { run } = this.tables;
    if (!run) return [];
    return done.flatMap((card, index) => {
      if (run.stages) return run.stages[card ?? ""]?.length ?? [];
      return index % run.length ? [] : run.length;
    });
  }

  /** @type {ShapeRules["home"]} */
  home(piles) {
    return this.foundations.reduce((sum, name) => sum + piles[name].length, 0);
  }

  /**
   * How good a place a legal move finds: a foundation, the longest run that the cards extend, any
   * card, a space, and last a cell or the Web. Null if the move changes nothing.
   * @type {ShapeRules["merit"]}
   */
  merit(piles, { from, to, count }) {
    const { columns, run, building } = this.tables;
    if (this.#side(to)) return this.foundations.includes(to) ? 1000 : -1;
    if (!piles[to].length) return columns.includes(from) && count === piles[from].length ? null : 0;
    const links = run?.links ?? building.builds;
    const length = linkedTail(links, piles[to]);
    // Out of suit, cover the shortest run, which is the least to lose.
    return linked(links, piles[to].at(-1), piles[from].at(-count)) ? 1 + length : 1 / length;
  }

  /** @param {string} pile */
  #side(pile) {
    return this.sides.find(({ piles }) => piles.includes(pile));
  }

  /** @param {Piles} piles */
  #dealTargets(piles) {
    const { columns, deal } = this.tables;
    if (deal.spaces !== "skip") return columns;
    const filled = columns.filter((name) => piles[name].length);
    return filled.length ? filled : columns.slice(0, 1);
  }

  /**
   * Turns up an uncovered card, and says whether a run left the column.
   * @param {Draft} draft
   * @param {string} column
   */
  #settle(draft, column) {
    if (draft.turnUp(column)) draft.earned += this.tables.scoring.flip;
    const length = this.tables.run?.stays ? 0 : this.#runAt(draft.piles, column);
    if (length) draft.shift(column, "done", length);
    return length > 0;
  }

  /**
   * The length of the finished run at the end of a column, or 0.
   * @param {Piles} piles
   * @param {string} column
   */
  #runAt(piles, column) {
    const { run } = this.tables;
    const last = piles[column].at(-1);
    if (!run || !last) return 0;
    const stage = run.stages?.[last];
    if (run.stages ? !stage : !run.ends.includes(last)) return 0;
    const gone = (/** @type {string} */ card) => piles.done.filter((c) => c === card).length;
    if (stage?.waits_for && gone(stage.waits_for) <= gone(last)) return 0;
    const { length } = stage ?? run;
    return linkedTail(run.links, piles[column]) >= length ? length : 0;
  }
}
