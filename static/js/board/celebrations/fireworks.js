/** The cards go up as rockets, a suit's worth at a time, and burst in a ring of sparks. */

import { append } from "../../lib/dom.js";
import { translation } from "../animate.js";

/** @import {Stage} from "../celebrate.js" */
/** @import {Point} from "../types.js" */

const ROCKET = 13;
const SPARKS = 36;
const VOLLEYS = 12;
const GAP_MS = 750;
const FLIGHT_MS = 2400;
/** The share of its flight at which a rocket bursts. */
const BURST = 0.25;
const SLOWING = "cubic-bezier(0.1, 0.8, 0.3, 1)";
const COLOURS = ["#ffd766", "#ff8a9b", "#8fe3ff", "#b6f58c"];

/** @type {(centre: Point, radius: number, angle: number, fall?: number) => string} */
const around = ({ x, y }, radius, angle, fall = 0) =>
  translation({ x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) + fall });

/** @param {Stage} stage */
export function play({ board: { element, layout }, cards, clear, isOver }) {
  const { cardWidth, cardHeight } = layout;
  const radius = Math.max(Math.min(clear.width, clear.height) * 0.3, cardHeight);
  const rockets = Math.ceil(cards.length / ROCKET);

  /** @type {(centre: Point, colour: string) => void} */
  const sparkle = (centre, colour) => {
    for (let at = 0; at < SPARKS && !isOver(); at += 1) {
      const spark = append("i", "confetti spark", element);
      const [reach, angle] = [radius * [0.5, 1.35, 1.6][at % 3], (2 * Math.PI * at) / SPARKS];
      Object.assign(spark.style, { color: colour, rotate: `${angle}rad` });
      const frames = [
        { translate: translation(centre), easing: SLOWING },
        { translate: around(centre, reach, angle), opacity: 1, offset: 0.6, easing: "ease-in" },
        { translate: around(centre, reach * 1.05, angle, radius * 0.3), opacity: 0 },
      ];
      spark.animate(frames, FLIGHT_MS * (1 - BURST)).onfinish = () => spark.remove();
    }
  };

  /** @param {number} volley */
  const fire = (volley) => {
    if (isOver()) return;
    // The golden ratio spreads the bursts evenly, and never two in one place.
    const middle = {
      x: clear.width * (0.2 + 0.6 * ((0.5 + volley * 0.618) % 1)),
      y: clear.height * (0.3 + 0.25 * Math.random()),
    };
    const centre = { x: middle.x - cardWidth / 2, y: middle.y - cardHeight / 2 };
    const rocket = cards.slice((volley % rockets) * ROCKET).slice(0, ROCKET);
    rocket.forEach(({ element: card }, at) => {
      const angle = (2 * Math.PI * at) / rocket.length;
      const [spread, fallen] = [0, radius * 0.3].map((fall) => around(centre, radius, angle, fall));
      const burst = { rotate: `${angle}rad`, scale: 0.55, zIndex: 600 };
      const frames = [
        { zIndex: 600, offset: 0, easing: "ease-out" },
        {
          translate: translation(centre),
          rotate: "0rad",
          scale: 0.2,
          offset: BURST,
          easing: SLOWING,
        },
        { ...burst, translate: spread, opacity: 1, offset: 0.7, easing: "ease-in" },
        { ...burst, translate: fallen, opacity: 0, offset: 0.92, easing: "step-start" },
        { translate: card.style.translate, rotate: "0rad", scale: 1, opacity: 0, offset: 0.93 },
      ];
      card.animate(frames, FLIGHT_MS);
    });
    setTimeout(sparkle, FLIGHT_MS * BURST, middle, COLOURS[volley % COLOURS.length]);
  };
  // A rocket's cards must be home before they go up again.
  const gap = Math.max(GAP_MS, FLIGHT_MS / rockets);
  for (let volley = 0; volley < VOLLEYS; volley += 1) setTimeout(fire, volley * gap, volley);
}
