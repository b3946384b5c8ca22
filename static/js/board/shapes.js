/**
 * The shapes of game. Each is one object with its rules, layout and words, and this is the only
 * file that asks which shape a game has. docs/developing/board.md says how to add one.
 */

import { ColumnLayout } from "./columns/layout.js";
import { ColumnRules } from "./columns/rules.js";
import { ColumnWords } from "./columns/words.js";

/** @import {Shape, ShapeLayout, ShapeRules, ShapeWords} from "./shape-types.js" */
/** @import {Tables} from "./types.js" */

/**
 * @typedef {object} Classes What a folder's `shape.js` exports.
 * @property {new (tables: any) => ShapeRules} Rules
 * @property {new (rules: any) => ShapeLayout} Layout
 * @property {new (rules: any) => ShapeWords} Words
 */

/** The shapes that only the games which need them fetch. */
const ON_DEMAND = {
  cells: async () => await import("./cells/shape.js"),
  peaks: async () => await import("./peaks/shape.js"),
  pyramid: async () => await import("./pyramid/shape.js"),
};

/** @type {Record<string, Classes>} */
const loaded = { tableau: { Rules: ColumnRules, Layout: ColumnLayout, Words: ColumnWords } };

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
  if (name !== "tableau") loaded[name] ??= await ON_DEMAND[name]();
}

/** @param {Tables} tables */
export function shapeOf(tables) {
  const known = cache.get(tables);
  if (known) return known;
  const { Rules, Layout, Words } = loaded[nameOf(tables)];
  const rules = new Rules(tables);
  const shape = { rules, layout: new Layout(rules), words: new Words(rules) };
  cache.set(tables, shape);
  return shape;
}

/** @param {Tables} tables */
export function rulesOf(tables) {
  return shapeOf(tables).rules;
}
