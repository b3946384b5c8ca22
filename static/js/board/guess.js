/** The board's guess at what the server will say, so that it need not wait to be told. */

import { TURNING } from "./cards.js";
import { Draft } from "./draft.js";
import { rulesOf } from "./shapes.js";

/** @import {Change, Piles, Play, Snapshot, Tables, Variant} from "./types.js" */

/**
 * The game after a legal play, and what the play did.
 * @param {Variant} variant
 * @param {Snapshot} game
 * @param {Play} play
 * @returns {{game: Snapshot, change: Change}}
 */
export function guess({ tables, runs: runsToWin }, game, play) {
  const rules = rulesOf(tables);
  const draft = new Draft(game, play.faces);
  rules.perform(draft, play);
  const { piles, steps, earned } = draft;
  const { score, runs, deals_left, turnovers, streak = 0, can_undo } = game;
  const before = { score, runs, deals_left, turnovers, streak, can_undo };
  const runsNow = rules.runs(piles);
  const isMove = play.type === "move";
  return {
    game: {
      ...game,
      piles,
      runs: runsNow,
      status: runsNow === runsToWin ? "won" : "playing",
      score: floored(tables, score + earned - (isMove ? tables.scoring.move_cost : 0)),
      moves: game.moves + Number(isMove && !play.joined),
      deals_left: Math.ceil(piles.stock.length / rules.dealSize(piles)),
      turnovers: draft.turnovers,
      streak: draft.streak,
      can_undo: game.aids,
    },
    change: { play, steps, earned, before },
  };
}

/**
 * The game after `change` is undone, and the play that would redo it.
 * @param {Tables} tables
 * @param {Snapshot} game
 * @param {Change} change
 * @param {boolean} [isJoined]
 * @returns {{game: Snapshot, redo: Play}}
 */
export function takeBack(tables, game, { play, steps, earned, before }, isJoined) {
  const draft = new Draft(game);
  for (const step of steps.toReversed()) draft.takeBack(step);
  const earlier = tables.scoring.undo_restores ? before.score : game.score - earned;
  const score = floored(tables, earlier - tables.scoring.undo_cost);
  return {
    game: { ...game, ...before, piles: draft.piles, score, moves: game.moves + Number(!isJoined) },
    redo: { ...play, faces: draft.faces },
  };
}

/**
 * Whether a guess came true: the same cards in the same places, but for those it could not name.
 * @param {Piles} guessed
 * @param {Piles} actual
 */
export function cameTrue(guessed, actual) {
  return Object.entries(guessed).every(
    ([name, cards]) =>
      cards.length === actual[name].length &&
      cards.every((card, index) => card === actual[name][index] || card === TURNING),
  );
}

/**
 * @param {Tables} tables
 * @param {number} score
 */
function floored({ scoring }, score) {
  return Math.max(score, scoring.floor ?? -Infinity);
}
