/** A finished duel's two replays, side by side on one clock. */

import { byId, pageData, setText } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";
import { gettext } from "../lib/i18n.js";
import { Board } from "../board/render.js";
import { loadShape } from "../board/shapes.js";
import { framesOf } from "../table/frames.js";
import { Playback, describeStep } from "../table/playback.js";

/** @import {Variant} from "../board/types.js" */
/** @import {Log} from "../table/frames.js" */

/** @type {{variant: Variant, logs: Log[]}} */
const { variant, logs } = pageData("start");
await loadShape(variant.tables);

const sides = [
  ["board", "your-name"],
  ["their-board", "their-name"],
].map(([id, label], index) => {
  const frames = framesOf(variant, logs[index]);
  const board = new Board(byId(id), variant, frames[0].piles);
  board.reset(variant, frames[0].piles);
  return { frames, board, name: byId(label).textContent ?? "" };
});

/** Both players' actions in order of time, each with the frame that both boards then show. */
const steps = [{ mover: 0, seconds: 0, shown: [0, 0] }];
const actions = sides.flatMap(({ frames }, mover) =>
  frames.slice(1).map(({ seconds }) => ({ mover, seconds })),
);
for (const { mover, seconds } of actions.sort((one, other) => one.seconds - other.seconds)) {
  const { shown } = steps[steps.length - 1];
  steps.push({ mover, seconds, shown: shown.with(mover, shown[mover] + 1) });
}

new Playback({
  last: steps.length - 1,
  draw(step) {
    const { seconds, shown } = steps[step];
    sides.forEach(({ frames, board }, side) => {
      const { piles, turnovers } = frames[shown[side]];
      board.show(piles, turnovers);
    });
    setText("time", clockTime(seconds));
  },
  describe(step) {
    const { mover, shown } = steps[step];
    const { name, frames } = sides[mover];
    const phrase = describeStep(variant, frames, shown[mover]);
    return step ? gettext("%(name)s: %(phrase)s", { name, phrase }) : phrase;
  },
});
