/** The table in words, for screen readers and for messages. */

import { plural } from "../lib/format.js";
import { isKnown } from "./cards.js";
import { dealRefusal, rulesOf } from "./moves.js";

/** @import {Card, Held, Piles, Play, Snapshot, Variant} from "./types.js" */

/** @type {Record<string, string>} */
const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
const PILES = { stock: "the stock", waste: "the waste", web: "the Web", done: "the discards" };
/** @type {Record<string, string>} */
const NUMBERED = { t: "column", c: "cell", f: "foundation" };

/** @param {Card | undefined} card */
export function cardName(card) {
  return isKnown(card)
    ? `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`
    : "a card turning over";
}

/** @param {string} pile */
function pileName(pile) {
  if (PILES[pile]) return PILES[pile];
  let [row, place] = [1, Number(pile.slice(1)) + 1];
  if (NUMBERED[pile[0]]) return `${NUMBERED[pile[0]]} ${place}`;
  while (place > row) place -= row++;
  return `row ${row} card ${place}`;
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
 * A pile as the place that cards go to: `column 4`, or `pair with 6 of clubs from the waste`.
 * @param {Piles} piles
 * @param {string} pile
 */
export function targetName(piles, pile) {
  return piles.p0 && pile !== "done"
    ? `pair with ${cardName(piles[pile].at(-1))} from ${pileName(pile)}`
    : pileName(pile);
}

/**
 * `9 of spades from column 1 to column 4`
 * @param {Piles} piles Before the play.
 * @param {Play} play
 */
export function playName(piles, play) {
  if (play.type === "deal") return piles.stock.length ? "deal" : "turn the waste over";
  const cards = heldName(piles, { pile: play.from, count: play.count });
  return `${cards} from ${pileName(play.from)} to ${targetName(piles, play.to)}`;
}

/**
 * How near the game is to being won, for the tally and as a phrase: `2 of 8 runs`.
 * @param {Variant} variant
 * @param {Snapshot} game
 */
export function progress({ tables, cards, runs }, game) {
  const rules = rulesOf(tables);
  const [label, figure, noun] = rules.foundations.length
    ? ["Home", `${rules.home(game.piles)} of ${cards}`, "cards home"]
    : tables.kind === "pyramid"
      ? ["Rows", `${game.runs} of ${runs}`, "rows cleared"]
      : ["Runs", `${game.runs} of ${runs}`, "runs"];
  return { label, figure, phrase: `${figure} ${noun}` };
}

/**
 * @param {Variant} variant
 * @param {Snapshot} game
 */
function stockState({ tables }, game) {
  const { waste } = tables.deal;
  if (!waste) return `${plural(game.deals_left, "deal")} left`;
  const pass = waste.turnovers ? `, pass ${game.turnovers + 1} of ${waste.turnovers + 1}` : "";
  if (game.piles.stock.length) return `${plural(game.piles.stock.length, "card")} to deal${pass}`;
  return dealRefusal(tables, game) ? "no cards left to deal" : `turn the waste over${pass}`;
}

/**
 * @param {Variant} variant
 * @param {Snapshot} game
 * @param {string} pile
 */
export function pileLabel(variant, game, pile) {
  const { tables } = variant;
  const isPairs = tables.kind === "pyramid";
  if (pile === (isPairs ? "deck" : "stock"))
    return `${isPairs ? "Deal" : "Stock"}: ${stockState(variant, game)}`;
  if (pile === "done" && !isPairs) return `Finished runs: ${game.runs} of ${variant.runs}`;
  // The exposed card is what matters most, so it is read first.
  const cards = game.piles[pile].toReversed();
  const name = capital(pileName(pile));
  if (!cards.length) return `${name}: empty`;
  if (pile === "done") return `${name}: ${plural(cards.length, "card")}`;
  if (isPairs || rulesOf(tables).foundations.includes(pile)) {
    const isCovered = isKnown(cards[0]) && !rulesOf(tables).liftable(game.piles, pile);
    return `${name}: ${cardName(cards[0])}${isCovered ? ", covered" : ""}`;
  }
  const read = pile === "waste" ? cards.slice(0, 3) : cards;
  const parts = read.flatMap((card, index) => {
    if (card !== null) return cardName(card);
    if (read[index - 1] === null) return [];
    return `${[...read.slice(index), "end"].findIndex(Boolean)} face down`;
  });
  if (read.length < cards.length) parts.push(`${cards.length - read.length} more`);
  return `${name}: ${parts.join(", on ")}`;
}

/**
 * What a play brought about beyond itself: runs finished, and cards turned up or set free.
 * @param {Variant} variant
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
export function news(variant, before, after) {
  const { tables } = variant;
  const rules = rulesOf(tables);
  const refills = tables.kind === "tableau" && tables.refills.length ? tables.columns : [];
  const shown = Object.entries(after.piles).flatMap(([pile, cards]) => {
    const [card, earlier] = [cards.at(-1), before.piles[pile]];
    const was = earlier[cards.length - 1];
    if (!isKnown(card) || pile === "done") return [];
    const isNew =
      (was !== undefined && !isKnown(was)) ||
      (pile === "waste" && card !== earlier.at(-1)) ||
      (refills.includes(pile) && cards[0] !== earlier[0]);
    if (isNew) return `${capital(pileName(pile))} shows ${cardName(card)}.`;
    const isFreed =
      tables.kind === "pyramid" &&
      rules.liftable(after.piles, pile) > rules.liftable(before.piles, pile);
    return isFreed && was ? `${cardName(card)} is free.` : [];
  });
  const { label, phrase } = progress(variant, after);
  const gained = label === "Runs" ? `Run finished: ${after.runs} of ${variant.runs}` : phrase;
  if (after.runs !== before.runs) shown.unshift(`${after.runs > before.runs ? gained : phrase}.`);
  return shown.join(" ");
}

/**
 * @param {Variant} variant
 * @param {Snapshot} game
 * @param {string[]} numbered The piles that the number keys reach.
 */
export function standing(variant, game, numbered) {
  const { piles } = game;
  const top = (/** @type {string} */ pile) =>
    piles[pile].length ? cardName(piles[pile].at(-1)) : "empty";
  const figures = [
    `Score ${game.score}`,
    plural(game.moves, "move"),
    progress(variant, game).phrase,
  ];
  if (variant.tables.deal.cards) figures.push(stockState(variant, game));
  const sides = Object.keys(piles)
    .filter((pile) => !numbered.includes(pile) && rulesOf(variant.tables).liftable(piles, pile))
    .map((pile) => ` ${capital(pileName(pile))}: ${top(pile)}.`);
  return `${figures.join(", ")}. From the left: ${numbered.map(top).join(", ")}.${sides.join("")}`;
}
