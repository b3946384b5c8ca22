/** The goal's figures beside the table, and the same in words for a screen reader. */

import { all, byId, pageData, setText } from "../lib/dom.js";
import { outOf } from "../lib/format.js";
import { gettext, ngettext, sentences } from "../lib/i18n.js";

/** @import {Goal, Standing} from "./goal.js" */

/** @type {{goal: Goal, unit: number}} */
const { goal, unit } = pageData("start");
/** With no more than this left, the figure stands out. */
const FEW = goal.moves ? 5 : 1;

/** @param {Standing} standing */
export function showStanding({ progress, left }) {
  const meter = /** @type {HTMLProgressElement} */ (byId("goal-meter"));
  const from = Number(meter.dataset.from);
  Object.assign(meter, { max: goal.target - from, value: Math.max(progress - from, 0) });
  setText("goal-progress", figure(progress));
  for (const element of all("#goal-left")) {
    setText("goal-left", left ?? "");
    element.classList.toggle("few", isFew(left) && progress < goal.target);
  }
}

/** @param {number | null} left */
export function isFew(left) {
  return left !== null && left <= FEW;
}

/** @param {number} progress */
export function progressText(progress) {
  return gettext("Goal: %(progress)s.", { progress: figure(progress) });
}

/** @param {number | null} count */
export function leftText(count) {
  if (count === null) return "";
  return goal.moves
    ? ngettext("%(count)s move left.", "%(count)s moves left.", count)
    : ngettext("%(count)s deal is left.", "%(count)s deals are left.", count);
}

/** @param {Standing} standing */
export function standingText({ progress, left }) {
  return sentences(`${byId("goal-text").textContent}.`, progressText(progress), leftText(left));
}

/** @param {number} progress */
function figure(progress) {
  return outOf(Math.floor(progress / unit), goal.target / unit);
}
