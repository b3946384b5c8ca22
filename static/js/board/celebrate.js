/** The win: the cards fly out into a web, and it slowly turns. */

import { glideTime, translation } from "./animate.js";

/** @import {Board} from "./render.js" */

const THREADS = 8;
const SPREAD_MS = 900;
const TURN_MS = 40_000;
const FRAMES = 48;

/** @param {Board} board */
export function celebrate({ sprites, layout, element }) {
  if (!glideTime()) return;
  const cards = Object.values(sprites)
    .flat()
    .filter((sprite) => sprite.card);
  // Wait for the cards in flight: the server confirms the win before they land.
  const landing = Math.max(...cards.map(({ flight }) => timeLeft(flight)));
  element.classList.add("celebrating");
  const length = Math.ceil(cards.length / THREADS);
  // A page whose result dialog is docked says how much of the board that takes.
  const style = getComputedStyle(element);
  const width = element.clientWidth - (parseFloat(style.scrollMarginRight) || 0);
  const height = element.clientHeight - (parseFloat(style.scrollMarginBottom) || 0);
  const centre = { x: (width - layout.cardWidth) / 2, y: (height - layout.cardHeight) / 2 };
  const reach = Math.max(width, height) * 0.5;

  cards.forEach((sprite, index) => {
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
    const card = sprite.element;
    card.classList.remove("stuck");
    const delay = landing + index * 9;
    card.animate([pose(0)], { delay, duration: SPREAD_MS, easing: "ease-out", fill: "forwards" });
    setTimeout(() => (card.style.zIndex = String(depth)), delay);
    card.animate(
      Array.from({ length: FRAMES + 1 }, (_, frame) => pose(frame / FRAMES)),
      { delay: landing + SPREAD_MS + cards.length * 9, duration: TURN_MS },
    );
  });
}

/** @param {Animation | null} flight */
function timeLeft(flight) {
  return flight ? Number(flight.effect?.getTiming().duration) - Number(flight.currentTime) : 0;
}
