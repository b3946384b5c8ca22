/** Points, lines and rectangles. */

/** @import {Point, Rect} from "./types.js" */

/**
 * A row or a stack of places: the first, the step to each next one, and how many steps it has room
 * for before they must close up.
 * @typedef {Point & {dx?: number, dy?: number, room?: number}} Line
 */

/**
 * @param {Line} line
 * @param {number} index
 * @param {number} count How many places the line has to hold.
 * @returns {Point}
 */
export function along({ x, y, dx = 0, dy = 0, room = Infinity }, index, count = 1) {
  const steps = count - 1 > room ? (index * room) / (count - 1) : index;
  return { x: Math.round(x + dx * steps), y: Math.round(y + dy * steps) };
}

/**
 * The smallest rectangle that holds cards at all of these points.
 * @param {{cardWidth: number, cardHeight: number}} card
 * @param {Point[]} points
 * @returns {Rect}
 */
export function bounds({ cardWidth, cardHeight }, points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + cardWidth, height: Math.max(...ys) - y + cardHeight };
}

/**
 * The area that two rectangles share.
 * @param {Rect} a
 * @param {Rect} b
 */
export function sharedArea(a, b) {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
