/** Two replays of one deal, stepped together. The shorter waits at its end. */

import { Board } from "../board/render.js";
import { loadShape } from "../board/shapes.js";
import { byId, pageData, setText } from "../lib/dom.js";
import { outOf } from "../lib/format.js";
import { gettext } from "../lib/i18n.js";
import { framesOf } from "../table/frames.js";
import { Playback } from "../table/playback.js";

/** @import {Variant} from "../board/types.js" */
/** @import {Log} from "../table/frames.js" */

/** @type {{variant: Variant, logs: Log[]}} */
const { variant, logs } = pageData("start");
await loadShape(variant.tables);
const games = logs.map((log) => framesOf(variant, log));
const boards = games.map(([{ piles }], side) => {
  const board = new Board(byId(`board-${side}`), variant, piles);
  board.reset(variant, piles);
  return board;
});
const last = Math.max(...games.map((frames) => frames.length - 1));

/** @param {number} step */
const framesAt = (step) => games.map((frames) => frames[Math.min(step, frames.length - 1)]);

const parting = Array.from({ length: last + 1 }, (_, step) => step).find((step) => {
  const [own, theirs] = framesAt(step);
  return JSON.stringify(own.piles) !== JSON.stringify(theirs.piles);
});
byId("parting").hidden = parting === undefined;

/** @type {Playback} */
const playback = new Playback({
  last,
  draw(step) {
    framesAt(step).forEach((frame, side) => {
      const end = games[side].length - 1;
      boards[side].show(frame.piles, frame.turnovers);
      setText(`score-${side}`, frame.score);
      setText(`step-${side}`, outOf(Math.min(step, end), end));
    });
  },
  describe(step) {
    const [own, theirs] = framesAt(step).map(({ score }) => score);
    return gettext("Step %(step)s: your score is %(own)s, and theirs is %(theirs)s.", {
      step,
      own,
      theirs,
    });
  },
  commands: { parting: () => playback.stepTo(parting ?? 0) },
});
