/** The table in words, for screen readers and for messages. */

import { plural } from "../lib/format.js";
import { isKnown } from "./moves.js";

/** @import {Card, Held, Piles, Play, Snapshot, Variant} from "./types.js" */

/** @type {Record<string, string>} */
const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const PILES = { stock: "the stock", done: "the finished runs" };

/** @param {Card | undefined} card */
export function cardName(card) {
  return isKnown(card)
    ? `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`
    : "a card turning over";
}

/** @param {string} pile */
export function pileName(pile) {
  return PILES[pile] ?? `column ${Number(pile.slice(1)) + 1}`;
}

/** @param {string} text */
function capital(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * @param {Piles} piles
 * @param {Held} held
 */
export function heldName(piles, { pile, count }) {
  const first = cardName(piles[pile].at(-count));
  return count === 1 ? first : `${first} and ${plural(count - 1, "card")} on it`;
}

/**
 * @param {Variant} variant
 * @param {Snapshot} game
 * @param {string} pile
 */
export function pileLabel(variant, game, pile) {
  if (pile === "stock") return `Stock: ${plural(game.deals_left, "deal")} left`;
  if (pile === "done") return `Finished runs: ${game.runs} of ${variant.runs}`;
  // The exposed card is what matters most, so it is read first.
  const cards = game.piles[pile].toReversed();
  const faceUp = cards.filter((card) => card !== null).map(cardName);
  const faceDown = cards.length - faceUp.length;
  const parts = faceDown ? [...faceUp, `${faceDown} face down`] : faceUp;
  return `${capital(pileName(pile))}: ${parts.join(", on ") || "empty"}`;
}

/**
 * `9 of spades to column 4`
 * @param {Piles} piles Before the play.
 * @param {Play} play
 */
export function playName(piles, play) {
  if (play.type === "deal") return "deal";
  const cards = heldName(piles, { pile: play.from, count: play.count });
  return `${cards} from ${pileName(play.from)} to ${pileName(play.to)}`;
}

/**
 * What the player could not know until the server said: cards turned up, and runs finished.
 * @param {Variant} variant
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
export function news(variant, before, after) {
  const turned = Object.entries(after.piles).flatMap(([pile, cards]) => {
    const card = cards.at(-1);
    const was = before.piles[pile][cards.length - 1];
    return isKnown(card) && was !== undefined && !isKnown(was)
      ? [`${capital(pileName(pile))} shows ${cardName(card)}.`]
      : [];
  });
  const finished =
    after.runs > before.runs ? [`Run finished: ${after.runs} of ${variant.runs}.`] : [];
  return [...finished, ...turned].join(" ");
}

/**
 * @param {Variant} variant
 * @param {Snapshot} game
 */
export function standing(variant, game) {
  const exposed = variant.tables.columns.map((pile) => {
    const cards = game.piles[pile];
    return cards.length ? cardName(cards.at(-1)) : "empty";
  });
  return (
    `Score ${game.score}, ${plural(game.moves, "move")}, ${game.runs} of ${variant.runs} runs, ` +
    `${plural(game.deals_left, "deal")} left. From the left: ${exposed.join(", ")}.`
  );
}
