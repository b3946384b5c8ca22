/** Which way each card flies to its new place, and when it sets off. */

import { fly, turn } from "./animate.js";
import { FAN_Z } from "./lanes.js";

/** @import {Board} from "./render.js" */
/** @import {Sprite} from "./sprites.js" */
/** @import {Point, Spot} from "./types.js" */

/**
 * A card that has just been given a new place.
 * @typedef {object} Mover
 * @property {Sprite} sprite
 * @property {string} source
 * @property {string} pile
 * @property {number} depth How many cards of its new pile lie from it to the end.
 * @property {Spot} last Its old place.
 * @property {Point} from Where it is on the screen.
 * @property {boolean} wasFlying
 */

/** However many cards are dealt at once, the last sets off within this many glides. */
const LONGEST_DEAL = 3;

/**
 * @param {Board} board
 * @param {Mover[]} movers
 * @param {number} height The board's.
 */
export function launch(board, movers, height) {
  const { strip, cardHeight, lanes } = board.layout;
  const dealt = movers
    .filter(({ source, pile }) => source === "stock" && pile !== "stock")
    .sort((a, b) => b.depth - a.depth);
  const finished = movers.filter(({ source, pile }) => source !== "done" && pile === "done");

  for (const mover of movers) {
    const { sprite, from, pile, source, last, wasFlying } = mover;
    const { x, y, z } = sprite.spot;
    const landed = () => sprite.paint(board.layout.large) && turn(sprite);
    const above = wasFlying || pile !== source || Math.max(last.z, z) >= FAN_Z;
    // Runs that finish together are told apart by where they are going.
    const run = finished.filter(({ sprite: { spot } }) => spot.x === x && spot.y === y);
    const depth = run.indexOf(mover);
    if (depth >= 0 && lanes.includes(run[0].source)) {
      // A run is seen whole on its column before it leaves, lowest card first.
      const head = run[0].last;
      const step = Math.min(strip, (height - head.y - cardHeight) / run.length);
      const via = { x: head.x, y: head.y + depth * step, z: depth };
      const wait = 0.5 + (1.5 * (run.length - depth)) / run.length;
      fly(sprite, from, { via, wait, above, landed });
    } else {
      const wait = Math.max(dealt.indexOf(mover), 0) * Math.min(0.15, LONGEST_DEAL / dealt.length);
      fly(sprite, from, { wait, above, landed });
    }
  }
}
