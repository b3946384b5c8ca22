/** Pyramid's shape. */

export { PyramidLayout as Layout } from "./layout.js";
export { PyramidRules as Rules } from "./rules.js";
export { PyramidWords as Words } from "./words.js";
