/** The cards leap from their piles in turn and bounce off the table, each leaving a trail. */

import { append } from "../../lib/dom.js";
import { translation } from "../animate.js";

/** @import {Stage} from "../celebrate.js" */
/** @import {Sprite} from "../sprites.js" */
/** @import {Point, Size} from "../types.js" */

const STEP_MS = 1000 / 60;
/** How long it takes for every card to set off. */
const ALL_MS = 18_000;
const SPRING = 0.76;
const ABOVE_TRAILS = 700;

/**
 * Where a card is at each step, until it has left the board.
 * @param {Point} start
 * @param {Size} card
 * @param {Size} board
 */
export function bouncePath({ x, y }, card, board) {
  const floor = board.height - card.height;
  const gravity = board.height / 1100;
  // Most go the long way, across the table.
  const way = x > board.width / 2 === Math.random() < 0.85 ? -1 : 1;
  const across = (way * board.width * (1 + Math.random() * 1.2)) / 260;
  // A card that starts low is thrown up, or it would only slide along the edge.
  const rise = Math.max(y - board.height * 0.3, 0) + Math.random() * board.height * 0.25;
  let down = -Math.sqrt(2 * gravity * rise);
  const path = [{ x, y }];
  while (x > -card.width && x < board.width) {
    down += gravity;
    x += across;
    y += down;
    if (y > floor) [y, down] = [floor, -down * SPRING];
    path.push({ x, y });
  }
  return path;
}

/**
 * Draws a card on the trail. Only its rim is left showing, so paper and suits are enough.
 * @param {CanvasRenderingContext2D} pen
 * @param {Sprite} sprite
 * @param {number} scale Pixels to a unit of the card.
 */
function stampOf(pen, { element }, scale) {
  const face = String(element.querySelector("use")?.getAttribute("href"));
  const inked = [...document.querySelectorAll(`${face} > .art-pips`)];
  const suits = new Path2D(inked.map((path) => path.getAttribute("d")).join(""));
  const ink = getComputedStyle(inked[0]).fill;
  const paper = getComputedStyle(element).getPropertyValue("--card-paper");
  const outline = new Path2D("M8 1h84q7 0 7 7v124q0 7-7 7H8q-7 0-7-7V8q0-7 7-7");
  /** @param {Point} point */
  return ({ x, y }) => {
    pen.save();
    pen.transform(scale, 0, 0, scale, x, y);
    Object.assign(pen, { fillStyle: paper, strokeStyle: ink, lineWidth: 1 / scale });
    pen.fill(outline);
    pen.stroke(outline);
    pen.fillStyle = ink;
    pen.fill(suits);
    pen.restore();
  };
}

/** @param {Stage} stage */
export function play({ board: { element, layout }, cards, isOver }) {
  const board = { width: element.clientWidth, height: element.clientHeight };
  const card = { width: layout.cardWidth, height: layout.cardHeight };
  const sharpness = Math.min(devicePixelRatio, 2);
  const canvas = append("canvas", "confetti trails", element);
  Object.assign(canvas, { width: board.width * sharpness, height: board.height * sharpness });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(sharpness, sharpness);

  /** @param {Sprite} sprite */
  const leap = (sprite) => {
    if (isOver()) return;
    const path = bouncePath(sprite.spot, card, board);
    const stamp = stampOf(pen, sprite, card.width / 100);
    sprite.element.style.zIndex = String(ABOVE_TRAILS);
    sprite.element.style.removeProperty("--fit");
    const flight = sprite.element.animate(
      { translate: path.map(translation) },
      { duration: (path.length - 1) * STEP_MS, fill: "forwards" },
    );
    let stamped = 1;
    const follow = () => {
      const reached = Math.min(Math.round(Number(flight.currentTime) / STEP_MS), path.length - 1);
      while (stamped <= reached) stamp(path[stamped++]);
      if (isOver()) return;
      if (stamped < path.length) requestAnimationFrame(follow);
      // A wider window would otherwise bring it back into view.
      else sprite.element.style.visibility = "hidden";
    };
    follow();
  };
  const topFirst = [...cards].sort((a, b) => b.spot.z - a.spot.z);
  topFirst.forEach((sprite, at) => setTimeout(leap, (at * ALL_MS) / cards.length, sprite));
}
