/** The win: plays the celebration that the player likes, and says when the result may be shown. */

import { preference } from "../lib/preferences.js";
import { isKnown } from "./cards.js";

/** @import {Board} from "./render.js" */
/** @import {Sprite} from "./sprites.js" */
/** @import {Size} from "./types.js" */

/**
 * @typedef {object} Stage
 * @property {Board} board
 * @property {Sprite[]} cards Those that are face up.
 * @property {Size} clear The part of the board that the result will not cover.
 * @property {() => boolean} isOver Whether the table has been cleared for another game.
 */

/** @type {Record<string, () => Promise<{play: (stage: Stage) => void}>>} */
const CELEBRATIONS = {
  bounce: () => import("./celebrations/bounce.js"),
  fireworks: () => import("./celebrations/fireworks.js"),
  leaves: () => import("./celebrations/leaves.js"),
  web: () => import("./celebrations/web.js"),
};
/** How long a celebration has the table to itself. */
const ALONE_MS = 2600;

/**
 * Resolves once it has had its moment, or the player has asked to get on. It plays on after that.
 * @param {Board} board
 */
export async function celebrate(board) {
  const { element } = board;
  const sprites = Object.values(board.sprites).flat();
  const isOver = () => !sprites[0].element.isConnected;
  const skipped = skip(element);
  const names = Object.keys(CELEBRATIONS);
  const name =
    names.find((each) => each === preference("celebration")) ??
    names[Math.floor(Math.random() * names.length)];
  const { play } = await CELEBRATIONS[name]();
  // The server confirms the win before the last cards land.
  await Promise.allSettled(sprites.map(({ flight }) => flight?.finished));
  if (isOver()) return;

  element.classList.add("celebrating");
  element.dataset.celebration = name;
  const cards = sprites.filter(({ card }) => isKnown(card));
  for (const card of cards) card.element.classList.remove("stuck");
  // A page whose result dialog is docked says how much of the board that takes.
  const style = getComputedStyle(element);
  const width = element.clientWidth - (parseFloat(style.scrollMarginRight) || 0);
  const height = element.clientHeight - (parseFloat(style.scrollMarginBottom) || 0);
  play({ board, cards, clear: { width, height }, isOver });
  await Promise.race([skipped, new Promise((later) => setTimeout(later, ALONE_MS))]);
}

/**
 * Resolves at the end of a new press, on the board or of a key. At its start would be too soon:
 * the rest of the press would then land on the result's buttons.
 * @param {HTMLElement} element
 */
function skip(element) {
  /** @type {(target: EventTarget, type: string) => Promise<unknown>} */
  const next = (target, type) =>
    new Promise((resolve) => target.addEventListener(type, resolve, { once: true, capture: true }));
  return Promise.race([
    next(element, "pointerdown").then(() => next(window, "click")),
    next(window, "keydown").then(() => next(window, "keyup")),
  ]);
}
