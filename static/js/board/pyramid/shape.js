/** Pyramid's shape. */

import { PyramidLayout } from "./layout.js";
import { PyramidRules } from "./rules.js";
import { PyramidWords } from "./words.js";

/** @import {CommonTables, PyramidTables} from "../types.js" */

/** @param {CommonTables & PyramidTables} tables */
export function shape(tables) {
  const rules = new PyramidRules(tables);
  return { rules, layout: new PyramidLayout(rules), words: new PyramidWords(rules) };
}
