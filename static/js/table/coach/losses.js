/** Which steps of an analysis are listed. */

/** @import {Analysis, Loss} from "./analysis.js" */

const LISTED = 3;

/**
 * The mistakes, and if they are few the next largest losses. An old analysis did not explain those.
 * @param {Pick<Analysis, "steps" | "mistakes">} analysis
 * @returns {Loss[]}
 */
export function largestLosses({ steps, mistakes }) {
  const others = steps
    .filter((step) => step.given_away && !step.undone)
    .filter((step) => !mistakes.some(({ seq }) => seq === step.seq))
    .map(({ seq, given_away }) => ({ seq, cost: given_away }))
    .sort((a, b) => b.cost - a.cost);
  return [...mistakes, ...others].slice(0, LISTED).sort((a, b) => b.cost - a.cost);
}
