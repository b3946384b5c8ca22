/** FreeCell's shape: columns, with both cells and foundations. */

export { CellLayout as Layout } from "./layout.js";
export { CellRules as Rules } from "./rules.js";
export { ColumnWords as Words } from "../columns/words.js";
