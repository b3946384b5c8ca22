/** Finds bare felt for a notice. Pure geometry: nothing here touches the page. */

import { distance, sharedArea } from "./geometry.js";

/** @import {Point, Rect, Size} from "./types.js" */

/** Between a notice and a card, or the board's edge. */
export const GAP = 6;

/**
 * Sizes and places are rounded on the page, so a notice that only touched a card could overlap it.
 * @param {Rect} rect
 */
function withMargin({ x, y, width, height }) {
  return { x: x - GAP / 2, y: y - GAP / 2, width: width + GAP, height: height + GAP };
}

/**
 * The place nearest to `wanted` that covers nothing, if there is one. Such a place is in line with
 * `wanted` or against an edge, so only those are tried.
 * @param {Rect} wanted
 * @param {Rect[]} taken
 * @param {Size} board
 * @returns {Point | undefined}
 */
export function nearestClearing(wanted, taken, board) {
  /** @type {(axis: "x" | "y", side: "width" | "height") => number[]} */
  const stops = (axis, side) => {
    const last = board[side] - wanted[side] - GAP;
    const edges = taken.flatMap((rect) => [
      rect[axis] + rect[side] + GAP,
      rect[axis] - wanted[side] - GAP,
    ]);
    return [...new Set([wanted[axis], GAP, last, ...edges])].filter(
      (at) => at >= GAP && at <= last,
    );
  };
  const rows = stops("y", "height");
  return stops("x", "width")
    .flatMap((x) => rows.map((y) => ({ x, y })))
    .sort((a, b) => distance(a, wanted) - distance(b, wanted))
    .find((point) => !taken.some((rect) => sharedArea(withMargin({ ...wanted, ...point }), rect)));
}
