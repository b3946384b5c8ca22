/** The cards fly out into a web, and it slowly turns. */

import { translation } from "../animate.js";

/** @import {Stage} from "../celebrate.js" */

const THREADS = 8;
const SPREAD_MS = 900;
const TURN_MS = 40_000;
const FRAMES = 48;

/** @param {Stage} stage */
export function play({ board: { layout }, cards, clear: { width, height } }) {
  const length = Math.ceil(cards.length / THREADS);
  const centre = { x: (width - layout.cardWidth) / 2, y: (height - layout.cardHeight) / 2 };
  const reach = Math.max(width, height) * 0.5;

  cards.forEach(({ element }, index) => {
    const [thread, depth] = [Math.floor(index / length), index % length];
    const radius = layout.cardHeight + (reach - layout.cardHeight) * (1 - depth / length);
    /** @param {number} turned In turns. */
    const pose = (turned) => {
      const angle = 2 * Math.PI * (thread / THREADS + turned) - depth * 0.07;
      const point = {
        x: centre.x + radius * Math.sin(angle),
        y: centre.y - radius * Math.cos(angle),
      };
      return { translate: translation(point), rotate: `${angle}rad` };
    };
    const delay = index * 9;
    element.animate([pose(0)], {
      delay,
      duration: SPREAD_MS,
      easing: "ease-out",
      fill: "forwards",
    });
    setTimeout(() => (element.style.zIndex = String(depth)), delay);
    element.animate(
      Array.from({ length: FRAMES + 1 }, (_, frame) => pose(frame / FRAMES)),
      { delay: SPREAD_MS + cards.length * 9, duration: TURN_MS },
    );
  });
}
