/**
 * The shapes of game. Each is one object with its rules, layout and words, and this is the only
 * file that asks which shape a game has. docs/board.md says how to add one.
 */

import { ColumnLayout } from "./columns/layout.js";
import { ColumnRules } from "./columns/rules.js";
import { ColumnWords } from "./columns/words.js";
import { PyramidLayout } from "./pyramid/layout.js";
import { PyramidRules } from "./pyramid/rules.js";
import { PyramidWords } from "./pyramid/words.js";

/** @import {Shape} from "./shape-types.js" */
/** @import {Tables} from "./types.js" */

/** @type {{[Kind in Tables["kind"]]: (tables: Extract<Tables, {kind: Kind}>) => Shape}} */
const SHAPES = {
  tableau(tables) {
    const rules = new ColumnRules(tables);
    return { rules, layout: new ColumnLayout(rules), words: new ColumnWords(rules) };
  },
  pyramid(tables) {
    const rules = new PyramidRules(tables);
    return { rules, layout: new PyramidLayout(rules), words: new PyramidWords(rules) };
  },
};

/** @type {WeakMap<Tables, Shape>} */
const cache = new WeakMap();

/**
 * A page awaits this before it uses a game's tables.
 * @param {Tables} tables
 */
export async function loadShape(tables) {
  shapeOf(tables);
}

/** @param {Tables} tables */
export function shapeOf(tables) {
  const make = /** @type {(tables: Tables) => Shape} */ (SHAPES[tables.kind]);
  const shape = cache.get(tables) ?? make(tables);
  cache.set(tables, shape);
  return shape;
}

/** @param {Tables} tables */
export function rulesOf(tables) {
  return shapeOf(tables).rules;
}
