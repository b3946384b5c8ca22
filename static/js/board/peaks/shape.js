/** The shape of TriPeaks. */

export { PeakLayout as Layout } from "./layout.js";
export { PeakRules as Rules } from "./rules.js";
export { PeakWords as Words } from "./words.js";
