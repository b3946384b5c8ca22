/** Numbers as people read them. */

import { gettext, ngettext, numeral } from "./i18n.js";

/**
 * `4:07`, or `1:04:07` past the hour.
 * @param {number} seconds
 */
export function clockTime(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  /** @param {number} part */
  const two = (part) => numeral(part).padStart(2, numeral(0));
  const parts = hours ? [numeral(hours), two(minutes)] : [numeral(minutes)];
  return [...parts, two(whole % 60)].join(":");
}

/**
 * `2 of 8`
 * @param {number} number
 * @param {number} total
 */
export function outOf(number, total) {
  return gettext("%(number)s of %(total)s", { number, total });
}

/**
 * `12 moves`
 * @param {number} count
 */
export function moveCount(count) {
  return ngettext("%(count)s move", "%(count)s moves", count);
}
