/** What the board says of any game, put together from its shape's own words. */

import { moveCount } from "../lib/format.js";
import { commaList, gettext, pgettext, sentences } from "../lib/i18n.js";
import { isKnown } from "./cards.js";
import { heldName, labelled, stockState, topName } from "./names.js";
import { shapeOf } from "./shapes.js";

/** @import {Action, Held, Piles, Play, Snapshot, Tables, Variant} from "./types.js" */

const DONE = {
  deal: gettext("Dealt."),
  undo: gettext("Undone."),
  redo: gettext("Redone."),
  resign: gettext("Game given up."),
};

/**
 * A play as an entry in a record: `9 of spades from column 1 to column 4`.
 * @param {Tables} tables
 * @param {Piles} piles Before the play.
 * @param {Play} play
 */
export function playName(tables, piles, play) {
  if (play.type === "move") return shapeOf(tables).words.moveName(piles, play);
  return piles.stock.length ? pgettext("action", "deal") : gettext("turn the waste over");
}

/**
 * The sentence for an action that has just been taken.
 * @param {Tables} tables
 * @param {Piles} piles Before the action.
 * @param {Action | {type: "redo"}} action
 */
export function actionTaken(tables, piles, action) {
  if (action.type === "move") return shapeOf(tables).words.moved(piles, action);
  if (action.type === "deal" && !piles.stock.length) return gettext("Waste turned over.");
  return DONE[action.type];
}

/**
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {Held} held
 * @param {string[]} targets
 */
export function holding(tables, piles, held, targets) {
  return sentences(
    gettext("Holding %(cards)s.", { cards: heldName(piles, held) }),
    targets.length ? shapeOf(tables).words.targets(piles, targets) : gettext("Nowhere to go."),
  );
}

/**
 * What a play brought about beyond itself: runs finished, and cards turned up or set free.
 * @param {Variant} variant
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
export function news(variant, before, after) {
  const { words } = shapeOf(variant.tables);
  const { phrase, gained } = words.progress(variant, after);
  return sentences(
    after.runs > before.runs && gained,
    after.runs < before.runs && withFullStop(phrase),
    ...Object.keys(after.piles)
      .filter((pile) => pile !== "done" && isKnown(after.piles[pile].at(-1)))
      .map((pile) => words.news(before.piles, after.piles, pile)),
  );
}

/**
 * The whole table in brief: the figures, and every card that can be played or played on.
 * @param {Variant} variant
 * @param {Snapshot} game
 */
export function summary(variant, game) {
  const { tables } = variant;
  const { rules, layout, words } = shapeOf(tables);
  const { piles, score, moves } = game;
  const numbered = layout.numbered(piles);
  const figures = [
    gettext("Score %(score)s", { score }),
    moveCount(moves),
    words.progress(variant, game).phrase,
  ];
  if (tables.deal.cards) figures.push(stockState(tables, game));
  // A foundation or a waste that gives no card back still says what may go on it.
  const isInPlay = (/** @type {string} */ pile) =>
    rules.liftable(piles, pile) ||
    (piles[pile].length && ["waste", ...rules.foundations].includes(pile));
  const cards = commaList(numbered.map((pile) => topName(piles[pile])));
  return sentences(
    withFullStop(commaList(figures)),
    gettext("From the left: %(cards)s.", { cards }),
    ...Object.keys(piles)
      .filter((pile) => !numbered.includes(pile) && isInPlay(pile))
      .map((pile) => withFullStop(labelled(words.title(pile), topName(piles[pile])))),
  );
}

/** @param {string} text Already translated, and whole but for its full stop. */
export function withFullStop(text) {
  // Translators: ends a sentence or a label that is complete in itself. Change only the full stop.
  return gettext("%(text)s.", { text });
}
