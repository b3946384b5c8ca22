/** Motion. A sprite's place is set at once and its animation only catches up, so nothing waits. */

import { preference } from "../lib/preferences.js";

/** @import {Sprite} from "./sprites.js" */
/** @import {Point, Spot} from "./types.js" */

/** @type {Record<string, number>} */
const GLIDE_MS = { slow: 300, normal: 160, fast: 90, off: 0 };
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const FLYING_Z = 1000;
/** Animations start this far in, so that the very next frame already shows movement. */
const FRAME_MS = 16;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** How long a card takes to cross the table; 0 if the player wants no motion. */
export function glideTime() {
  return reducedMotion.matches ? 0 : GLIDE_MS[preference("speed") ?? "normal"];
}

/** @param {Point} point */
export function translation({ x, y }) {
  return `${x}px ${y}px`;
}

/**
 * Where a sprite is on the screen now, even in flight. Call it before changing any style.
 * @param {Sprite} sprite
 * @returns {Point}
 */
export function whereNow({ flight, element, spot }) {
  if (!flight) return spot;
  const [x, y = 0] = getComputedStyle(element).translate.split(" ").map(parseFloat);
  return { x, y };
}

/**
 * Puts a sprite somewhere, with no motion.
 * @param {Sprite} sprite
 * @param {Spot} spot
 */
export function place(sprite, spot) {
  const { element, flight } = sprite;
  const { fit = 1 } = spot;
  if (fit !== (sprite.spot.fit ?? 1)) element.style.setProperty("--fit", String(fit));
  sprite.spot = spot;
  sprite.flight = null;
  flight?.cancel();
  element.style.translate = translation(spot);
  element.style.zIndex = String(spot.z);
  element.classList.remove("flying");
}

/**
 * Flies a sprite that has just been placed, from where it was.
 * @param {Sprite} sprite
 * @param {Point} from
 * @param {object} way
 * @param {number} way.wait Before it sets off, or at `via` if there is one, in glides.
 * @param {Spot} [way.via] A place to land on the way.
 * @param {boolean} way.above Whether it passes over the other cards.
 * @param {() => void} way.landed
 */
export function fly(sprite, from, { wait, via, above, landed }) {
  const { element, spot } = sprite;
  const glide = glideTime();
  /** @type {(point: Point, offset: number) => Keyframe} */
  const at = (point, offset) => ({ translate: translation(point), offset, easing: EASING });
  const length = via ? 2.5 + wait : 1 + wait;
  const frames = via
    ? [at(from, 0), at(via, 1 / length), at(via, (1 + wait) / length), at(spot, 1)]
    : [at(from, 0), at(from, wait / length), at(spot, 1)];

  const flight = element.animate(frames, length * glide);
  flight.currentTime = FRAME_MS;
  sprite.flight = flight;
  element.classList.add("flying");
  if (above) element.style.zIndex = String(FLYING_Z + (via ?? spot).z);
  flight.onfinish = () => {
    if (sprite.flight !== flight) return;
    place(sprite, sprite.spot);
    landed();
  };
}

/**
 * Opens a sprite out from its edge, as a card that has just been turned over.
 * @param {Sprite} sprite
 */
export function turn({ element }) {
  element.animate({ scale: ["0.1 1", "1 1"] }, { duration: glideTime(), easing: "ease-out" });
}

/**
 * Shakes a card that has nowhere to go.
 * @param {Sprite} sprite
 */
export function shake({ element }) {
  const transform = [0, -5, 4, -2, 0].map((percent) => `translateX(${percent}%)`);
  element.animate({ transform }, glideTime() * 1.6);
}
