/** "Show how": the house's game on a quest, with each play pointed out before it is made. */

import { byId, pageData, setText } from "../lib/dom.js";
import { outOf } from "../lib/format.js";
import { Marks } from "../board/marks.js";
import { Board } from "../board/render.js";
import { loadShape } from "../board/shapes.js";
import { firstDeal } from "../table/first.js";
import { Playback, describeStep } from "../table/playback.js";
import { showStanding } from "./meter.js";

/** @import {Piles, Play, Variant} from "../board/types.js" */
/** @import {Goal} from "./goal.js" */

/** @typedef {{action?: Play, progress: number, turnovers: number, piles: Piles}} Frame */

/** @type {{variant: Variant, day: string, number: number, goal: Goal}} */
const { variant, day, number, goal } = pageData("start");
const route = `quests/${day}/${number}/`;
/** @type {{frames: Frame[]}} */
const { frames } = /** @type {any} */ (await firstDeal(`${route}line/`));
await loadShape(variant.tables);

const last = frames.length - 1;
const board = new Board(byId("board"), variant, frames[0].piles);
const marks = new Marks(board);
board.drawn = () => marks.draw();
board.reset(variant, frames[0].piles);
new Playback({ last, draw, describe: (step) => describeStep(variant, frames, step) });

/** @param {number} step */
function draw(step) {
  const { piles, turnovers, progress } = frames[step];
  const limit = goal.moves ?? goal.deals;
  const limited = goal.moves ? "move" : "deal";
  const spent = frames.slice(0, step + 1).filter(({ action }) => action?.type === limited).length;
  const next = frames[step + 1]?.action;
  marks.set({ hint: null });
  board.show(piles, turnovers);
  if (next) marks.pointOut(next);
  showStanding({ progress, left: limit && limit - spent });
  setText("step", outOf(step, last));
}
