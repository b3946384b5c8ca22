/** Which cards another would fit on, wherever they lie. */

import { isKnown } from "./cards.js";

/** @import {Shape} from "./shape-types.js" */
/** @import {Held, Piles} from "./types.js" */

/**
 * The rules are asked about each face-up card as if nothing lay on it or on the card in question.
 * @param {Shape} shape
 * @param {Piles} piles
 * @param {Held} card The first of these cards.
 * @returns {Held[]}
 */
export function cardsFitted({ rules, layout }, piles, { pile: from, count }) {
  const uncovered = piles[from].slice(0, piles[from].length - count + 1);
  if (!count || from === "done" || !isKnown(uncovered.at(-1))) return [];
  // A place that takes any card is no news.
  const anyCard = rules.sides.filter(({ kind }) => kind === "web").flatMap((side) => side.piles);
  const bare = { ...piles, ...Object.fromEntries(layout.main.map((name) => [name, []])) };
  return Object.entries(piles).flatMap(([to, cards]) =>
    cards.flatMap((card, index) => {
      const isInSight = layout.main.includes(to) || index === cards.length - 1;
      if (!isKnown(card) || !isInSight || [from, "done", ...anyCard].includes(to)) return [];
      const supposed = { ...bare, [from]: uncovered, [to]: cards.slice(0, index + 1) };
      return rules.dropRefusal(supposed, { type: "move", from, to, count: 1 })
        ? []
        : [{ pile: to, count: cards.length - index }];
    }),
  );
}
