/** The tables on which two lines end, drawn small, with what they differ in lit. */

import { append } from "../../lib/dom.js";
import { Board } from "../../board/render.js";
import { framesAfter } from "../frames.js";

/** @import {Piles, Play, Variant} from "../../board/types.js" */
/** @import {Frame} from "../frames.js" */

/** With no column longer than this, both tables fit on a phone at once. */
const SHORT = 12;

/**
 * The frame after some plays, in which a card that turns up stays unknown.
 * @param {Variant} variant
 * @param {{score: number, piles: Piles}} opening
 * @param {Play[]} plays
 * @returns {Frame}
 */
export function blindlyAfter(variant, opening, plays) {
  return framesAfter(variant, { opening, actions: [], deck: null }, 0, plays)[plays.length];
}

/**
 * A last deal is left out, since it would only cover what the line did.
 * @param {Variant} variant
 * @param {Frame} start
 * @param {[HTMLElement, Play[]][]} lines Two, each with a visible place to draw it in.
 */
export function drawEndings(variant, start, lines) {
  const moves = lines.map(([, plays]) => plays.filter(({ type }) => type === "move"));
  const ends = moves.map((plays) => blindlyAfter(variant, start, plays).piles);
  const isShort = ends
    .flatMap(Object.entries)
    .every(([pile, cards]) => pile[0] !== "t" || cards.length <= SHORT);
  lines.forEach(([place], index) => {
    const [piles, other] = [ends[index], ends[1 - index]];
    place.classList.toggle("short", isShort);
    const board = new Board(append("div", "board", place), variant, piles);
    board.drawn = () => {
      for (const [pile, sprites] of Object.entries(board.sprites)) {
        const from = piles[pile].findIndex((card, at) => card !== other[pile][at]);
        for (const { element } of from < 0 ? [] : sprites.slice(from))
          element.classList.add("held");
      }
    };
    board.reset(variant, piles);
  });
}
