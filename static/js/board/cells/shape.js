/** FreeCell's shape: columns, with both cells and foundations. */

import { ColumnWords } from "../columns/words.js";
import { CellLayout } from "./layout.js";
import { CellRules } from "./rules.js";

/** @import {CommonTables, TableauTables} from "../types.js" */

/** @param {CommonTables & TableauTables} tables */
export function shape(tables) {
  const rules = new CellRules(tables);
  return { rules, layout: new CellLayout(rules), words: new ColumnWords(rules) };
}
