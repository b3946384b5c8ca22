/** How a try stands, with the plays that the server has yet to confirm. It needs no page. */

/** @import {GameState} from "../board/state.js" */
/** @import {Change, Snapshot, Tables} from "../board/types.js" */

/**
 * @typedef {object} Goal As `games/goals.py` has it.
 * @property {"home" | "turned" | "score" | "win"} kind
 * @property {number} target
 * @property {number | null} moves
 * @property {number | null} deals
 *
 * @typedef {{progress: number, left: number | null}} Standing With no limit, `left` is null.
 */

/**
 * @param {Goal} goal
 * @param {GameState} state
 * @returns {Standing}
 */
export function standing(goal, { variant, view, saved, prediction }) {
  const { progress = 0, spent = 0 } = saved.confirmed.quest ?? {};
  const limit = goal.moves ?? goal.deals;
  const measured = (/** @type {Snapshot} */ game) => measure(goal, variant.tables, game);
  const cost = (/** @type {Change[]} */ history) =>
    history.filter(({ play }) => play.type === (goal.moves ? "move" : "deal")).length;
  return {
    progress: progress + measured(view) - measured(saved.confirmed),
    left: limit && limit - spent - cost(prediction.history) + cost(saved.history),
  };
}

/**
 * Progress, give or take a constant.
 * @param {Goal} goal
 * @param {Tables} tables
 * @param {Snapshot} game
 */
function measure({ kind }, tables, { piles, score }) {
  if (kind === "score") return score;
  const places = tables.kind === "tableau" ? tables.columns : tables.rows.flat();
  const cards = places.flatMap((name) => piles[name]);
  if (kind === "turned") return -cards.filter((card) => card === null).length;
  if (tables.kind !== "tableau") return -cards.length;
  const foundations = tables.sides.find((side) => side.kind === "foundation")?.piles ?? [];
  return ["done", ...foundations].flatMap((name) => piles[name] ?? []).length;
}
