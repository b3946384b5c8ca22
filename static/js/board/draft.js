/** A position being worked on. It records each step, so no rule needs an undo of its own. */

import { TURNING } from "./cards.js";

/** @import {Card, Position, Step, Waste} from "./types.js" */

export class Draft {
  /** @type {Step[]} */
  steps = [];
  earned = 0;

  /**
   * @param {Position} position
   * @param {Card[]} faces The cards that will turn up, in order, as far as they are known.
   */
  constructor({ piles, turnovers, streak = 0 }, faces = []) {
    this.piles = { ...piles };
    this.turnovers = turnovers;
    this.streak = streak;
    this.faces = [...faces];
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  shift(from, to, count = 1) {
    const { piles } = this;
    piles[to] = [...piles[to], ...piles[from].slice(-count)];
    piles[from] = piles[from].slice(0, -count);
    this.steps.push({ from, to, count });
  }

  /**
   * Turns a pile's last card if it is face down, and says whether it was.
   * @param {string} pile
   */
  turnUp(pile) {
    if (this.piles[pile].at(-1) !== null) return false;
    this.piles[pile] = this.piles[pile].with(-1, this.faces.shift() ?? TURNING);
    this.steps.push({ flip: pile });
    return true;
  }

  /** @param {string} pile */
  dealTo(pile, from = "stock") {
    this.shift(from, pile);
    this.turnUp(pile);
  }

  /**
   * Draws onto the waste, or with the stock empty turns the waste over.
   * @param {Waste} rules
   */
  draw({ draw, turnover_cost, free_turnovers }) {
    const { stock, waste } = this.piles;
    if (stock.length) return stock.slice(-draw).forEach(() => this.dealTo("waste"));
    Object.assign(this.piles, { stock: waste.map(() => null), waste: [] });
    this.steps.push({ turned: waste });
    this.turnovers += 1;
    if (this.turnovers > free_turnovers) this.earned -= turnover_cost;
  }

  /** @param {Step} step */
  takeBack(step) {
    const { piles } = this;
    if ("turned" in step) {
      Object.assign(piles, { stock: [], waste: step.turned });
    } else if ("flip" in step) {
      this.faces.unshift(...piles[step.flip].slice(-1));
      piles[step.flip] = piles[step.flip].with(-1, null);
    } else {
      this.shift(step.to, step.from, step.count);
    }
  }
}
