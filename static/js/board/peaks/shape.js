/** The shape of TriPeaks. */

import { PeakLayout } from "./layout.js";
import { PeakRules } from "./rules.js";
import { PeakWords } from "./words.js";

/** @import {CommonTables, PeakTables} from "../types.js" */

/** @param {CommonTables & PeakTables} tables */
export function shape(tables) {
  const rules = new PeakRules(tables);
  return { rules, layout: new PeakLayout(rules), words: new PeakWords(rules) };
}
