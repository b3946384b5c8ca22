/**
 * The shapes of game. Each is one object with its rules, layout and words, and this is the only
 * file that asks which shape a game has. docs/board.md says how to add one.
 */

import { ColumnLayout } from "./columns/layout.js";
import { ColumnRules } from "./columns/rules.js";
import { ColumnWords } from "./columns/words.js";

/** @import {Shape} from "./shape-types.js" */
/** @import {Tables} from "./types.js" */

/** @typedef {{shape: (tables: any) => Shape}} Maker */

/** The shapes that only the games which need them fetch. */
const ON_DEMAND = {
  cells: async () => await import("./cells/shape.js"),
  peaks: async () => await import("./peaks/shape.js"),
  pyramid: async () => await import("./pyramid/shape.js"),
};

/** @type {Record<string, Maker>} */
const makers = {
  tableau: {
    shape(tables) {
      const rules = new ColumnRules(tables);
      return { rules, layout: new ColumnLayout(rules), words: new ColumnWords(rules) };
    },
  },
};

/** @type {WeakMap<Tables, Shape>} */
const cache = new WeakMap();

/** @param {Tables} tables */
function nameOf(tables) {
  return tables.kind === "tableau" && tables.building.needs_room ? "cells" : tables.kind;
}

/**
 * A page awaits this before it uses a game's tables.
 * @param {Tables} tables
 */
export async function loadShape(tables) {
  const name = nameOf(tables);
  if (name !== "tableau") makers[name] ??= await ON_DEMAND[name]();
}

/** @param {Tables} tables */
export function shapeOf(tables) {
  const shape = cache.get(tables) ?? makers[nameOf(tables)].shape(tables);
  cache.set(tables, shape);
  return shape;
}

/** @param {Tables} tables */
export function rulesOf(tables) {
  return shapeOf(tables).rules;
}
