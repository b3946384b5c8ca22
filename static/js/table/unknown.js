/** A card that has turned up, where nobody is going to say which it is. See `unknown.css`. */

import { TURNING } from "../board/cards.js";

/** @import {Board} from "../board/render.js" */

/** @param {Board} board */
export function markUnknown(board) {
  for (const { element, card } of Object.values(board.sprites).flat())
    element.classList.toggle("unknown", card === TURNING);
}
