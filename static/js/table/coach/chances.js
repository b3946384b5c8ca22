/** Chances, and changes in them, as players read them. */

import { language } from "../../lib/i18n.js";

const percentages = new Intl.NumberFormat(language, { style: "percent" });

/**
 * `62%`. Only a certainty is 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const isCertain = chance === 0 || chance === 1;
  return percentages.format(isCertain ? chance : Math.min(Math.max(chance, 0.01), 0.99));
}

/**
 * A change of chance, in whole percentage points.
 * @param {number} change
 */
export function points(change) {
  return Math.sign(change) * Math.round(Math.abs(change) * 100);
}
