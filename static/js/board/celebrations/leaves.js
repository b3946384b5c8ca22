/** A gust takes the cards off the top of the table, and they sway down and settle like leaves. */

import { translation } from "../animate.js";

/** @import {Stage} from "../celebrate.js" */

const GUST_MS = 450;
const FALL_MS = 3000;
/** How long it takes for the last card to start falling. */
const ALL_MS = 6500;
const FRAMES = 30;
const SIZE = 0.72;

/** @param {Stage} stage */
export function play({ board: { element, layout }, cards }) {
  const { cardWidth, cardHeight } = layout;
  const { clientWidth: width, clientHeight: height } = element;
  const top = -cardHeight * 1.2;

  cards.forEach(({ element: card }, index) => {
    // The golden ratio spreads them evenly across the table.
    const x = ((index * 0.618) % 1) * width - cardWidth / 2;
    const bottom = height - cardHeight * (0.6 + 0.9 * Math.random() ** 2);
    const [phase, swings] = [Math.random() * 2 * Math.PI, 1.2 + Math.random()];
    /** @param {number} fallen From 0 to 1. */
    const pose = (fallen) => {
      const swing = Math.sin(phase + fallen * swings * 2 * Math.PI);
      // It rises a little at each end of a swing, as a pendulum does.
      const y = top + (bottom - top) * fallen - swing ** 2 * cardHeight * 0.2;
      const translate = translation({ x: x + swing * cardWidth * 0.8, y });
      return { translate, rotate: `${swing * -0.7}rad`, scale: SIZE };
    };
    const delay = index * 3;
    card.animate([pose(0)], { delay, duration: GUST_MS, easing: "ease-in", fill: "forwards" });
    // Most come down in the first flurry.
    const wait = ALL_MS * (index / cards.length) ** 1.6;
    card.animate(
      Array.from({ length: FRAMES + 1 }, (_, frame) => pose(frame / FRAMES)),
      { delay: delay + GUST_MS + wait, duration: FALL_MS, fill: "forwards" },
    );
    setTimeout(() => {
      card.style.zIndex = String(index);
      card.style.removeProperty("--fit");
    }, delay + GUST_MS);
  });
}
