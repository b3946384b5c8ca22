/** The board's guess at what the server will say, so that it need not wait to be told. */

import { TURNING, linkedTail } from "./moves.js";

/** @import {Change, Piles, Play, Snapshot, Step, Tables, Variant} from "./types.js" */

/**
 * The game after a legal play, and what the play did.
 * @param {Variant} variant
 * @param {Snapshot} game
 * @param {Play} play
 * @returns {{game: Snapshot, change: Change}}
 */
export function guess({ tables, runs: runsToWin }, game, play) {
  const piles = { ...game.piles };
  /** @type {Step[]} */
  const steps = [];
  /** @param {Step} step */
  const take = (step) => {
    takeStep(piles, step);
    steps.push(step);
  };

  if (play.type === "move") {
    take({ from: play.from, to: play.to, count: play.count });
  } else {
    for (const to of dealTargets(tables, piles).slice(0, piles.stock.length)) {
      take({ from: "stock", to, count: 1 });
      take({ flip: to });
    }
  }

  let { runs } = game;
  let earned = 0;
  for (const column of tables.columns) {
    while (endsInRun(tables, piles, column)) {
      take({ from: column, to: "done", count: tables.run.length });
      earned += tables.run.points;
      runs += 1;
    }
    if (piles[column].at(-1) === null) {
      take({ flip: column });
      earned += tables.scoring.flip;
    }
  }

  const isMove = play.type === "move";
  return {
    game: {
      ...game,
      piles,
      runs,
      status: runs === runsToWin ? "won" : "playing",
      score: floored(tables, game.score + earned - (isMove ? tables.scoring.move_cost : 0)),
      moves: game.moves + Number(isMove),
      deals_left: Math.ceil(piles.stock.length / dealTargets(tables, piles).length),
      can_undo: true,
    },
    change: {
      play,
      steps,
      earned,
      before: { score: game.score, runs: game.runs, deals_left: game.deals_left },
    },
  };
}

/**
 * The game after `change` is undone.
 * @param {Tables} tables
 * @param {Snapshot} game
 * @param {Change} change
 * @returns {Snapshot}
 */
export function takeBack(tables, game, { steps, earned, before }) {
  const piles = { ...game.piles };
  for (const step of steps.toReversed()) {
    takeStep(piles, "flip" in step ? step : { from: step.to, to: step.from, count: step.count });
  }
  const earlier = tables.scoring.undo_restores ? before.score : game.score - earned;
  const score = floored(tables, earlier - tables.scoring.undo_cost);
  return { ...game, ...before, piles, score, moves: game.moves + 1 };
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
 * @param {Piles} piles
 * @param {Step} step
 */
function takeStep(piles, step) {
  if ("flip" in step) {
    const cards = piles[step.flip];
    piles[step.flip] = cards.with(-1, cards.at(-1) === null ? TURNING : null);
  } else {
    piles[step.to] = [...piles[step.to], ...piles[step.from].slice(-step.count)];
    piles[step.from] = piles[step.from].slice(0, -step.count);
  }
}

/**
 * @param {Tables} tables
 * @param {Piles} piles
 */
function dealTargets({ columns, deal }, piles) {
  if (deal.spaces !== "skip") return columns;
  const filled = columns.filter((name) => piles[name].length);
  return filled.length ? filled : columns.slice(0, 1);
}

/**
 * @param {Tables} tables
 * @param {Piles} piles
 * @param {string} column
 */
function endsInRun({ run }, piles, column) {
  const cards = piles[column];
  return run.ends.includes(cards.at(-1) ?? "") && linkedTail(run.links, cards) >= run.length;
}

/**
 * @param {Tables} tables
 * @param {number} score
 */
function floored({ scoring }, score) {
  return Math.max(score, scoring.floor ?? -Infinity);
}
