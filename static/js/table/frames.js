/** Works out every position of a game from its log, by the board's own rules. */

import { Draft } from "../board/draft.js";
import { guess, takeBack } from "../board/guess.js";
import { rulesOf } from "../board/shapes.js";

/** @import {Action, Card, Change, Piles, Play, Snapshot, Step, Variant} from "../board/types.js" */

/**
 * @typedef {object} Log As `GET games/{id}/log/` gives it.
 * @property {{score: number, piles: Piles}} opening
 * @property {(Action & {seconds: number})[]} actions With no deck, each play has its `faces`.
 * @property {string[] | null} deck
 *
 * @typedef {{action?: Action, seconds: number, score: number, runs: number, turnovers: number, piles: Piles}} Frame
 */

/**
 * The opening, then the position after each action. Frames share the piles that did not change,
 * so all can be kept, and a jump to any step costs nothing.
 * @param {Variant} variant
 * @param {Log} log
 * @returns {Frame[]}
 */
export function framesOf(variant, { opening, actions, deck }) {
  const dealtRuns = rulesOf(variant.tables).runs(opening.piles);
  let game = /** @type {Snapshot} */ ({ ...opening, runs: dealtRuns, turnovers: 0, moves: 0 });
  /** The same piles with every card named, if the deck is known. */
  let cards = deck && layOut(opening.piles, deck);
  /** @type {{change: Change, cards: Piles | null}[]} */
  const standing = [];

  /** @param {number} seconds @param {Action} [action] */
  const frame = (seconds, action) => {
    const { score, runs, turnovers, piles } = game;
    return { action, seconds, score, runs, turnovers, piles };
  };
  const frames = [frame(0)];
  for (const action of actions) {
    if (action.type === "undo") {
      const undone = /** @type {(typeof standing)[0]} */ (standing.pop());
      game = takeBack(variant.tables, game, undone.change).game;
      cards = undone.cards;
    } else if (action.type !== "resign") {
      const next = cards
        ? playKnowing(variant, game, action, cards)
        : { ...guess(variant, game, action), cards };
      standing.push({ change: next.change, cards });
      ({ game, cards } = next);
    }
    frames.push(frame(action.seconds, action));
  }
  return frames;
}

/**
 * The frame after `seq` of a log's actions, then one for each of some other plays from there.
 * @param {Variant} variant
 * @param {Log} log
 * @param {number} seq
 * @param {Play[]} plays
 */
export function framesAfter(variant, log, seq, plays) {
  const actions = [...log.actions.slice(0, seq), ...plays.map((play) => ({ ...play, seconds: 0 }))];
  return framesOf(variant, { ...log, actions }).slice(seq);
}

/**
 * A deck goes on the table row by row, and what is left is the stock, next card first.
 * @param {Piles} opening
 * @param {string[]} deck
 * @returns {Piles}
 */
function layOut(opening, deck) {
  const left = deck.toReversed();
  const names = Object.keys(opening).filter((name) => name !== "stock");
  /** @type {Piles} */
  const piles = Object.fromEntries(names.map((name) => [name, []]));
  for (let row = 0; names.some((name) => row < opening[name].length); row += 1) {
    for (const name of names) if (row < opening[name].length) piles[name].push(left.pop() ?? null);
  }
  return { ...piles, stock: left };
}

/**
 * Makes a play, reading the cards that it turns up from `cards`. One of those may finish a run and
 * so turn up others, which is why the play is tried until its faces stop changing.
 * @param {Variant} variant
 * @param {Snapshot} game
 * @param {Play} play
 * @param {Piles} cards
 */
export function playKnowing(variant, game, play, cards) {
  /** @type {Card[]} */
  let faces = [];
  for (;;) {
    const next = guess(variant, game, { ...play, faces });
    const followed = follow(cards, next.change.steps);
    if (followed.faces.join() === faces.join()) return { ...next, cards: followed.piles };
    faces = followed.faces;
  }
}

/**
 * Takes a play's steps with every card named.
 * @param {Piles} cards
 * @param {Step[]} steps
 */
function follow(cards, steps) {
  const draft = new Draft({ piles: cards, turnovers: 0 });
  const { piles, faces } = draft;
  for (const step of steps) {
    if ("turned" in step) Object.assign(piles, { stock: piles.waste.toReversed(), waste: [] });
    else if ("flip" in step) faces.push(...piles[step.flip].slice(-1));
    else draft.shift(step.from, step.to, step.count);
  }
  return { piles, faces };
}
