/** The replay page: play, pause, step and scrub through a finished game. */

import { all, byId, pageData, setText } from "../lib/dom.js";
import { clockTime, outOf } from "../lib/format.js";
import { gettext } from "../lib/i18n.js";
import { Marks } from "../board/marks.js";
import { Board } from "../board/render.js";
import { loadShape } from "../board/shapes.js";
import { framesOf } from "../table/frames.js";
import { Playback, describeStep } from "../table/playback.js";
import { checkDeck } from "./proof.js";

/** @import {Play, Variant} from "../board/types.js" */
/** @import {Frame, Log} from "../table/frames.js" */
/** @import {ReplayExplorer} from "./exploring.js" */
/** @import {Proof} from "./proof.js" */

/** @type {Proof & Log & {id: string, variant: Variant}} */
const start = pageData("start");
const { id, variant } = start;
await loadShape(variant.tables);
const frames = framesOf(variant, start);
const exploring = document.getElementById("explorer") && (await import("./exploring.js"));

const last = frames.length - 1;
const board = new Board(byId("board"), variant, frames[0].piles);
const marks = new Marks(board);
board.drawn = () => marks.draw();
board.reset(variant, frames[0].piles);

/** @type {ReplayExplorer | null} */
let explorer = null;
/** @type {Playback} */
const playback = new Playback({
  last,
  draw(step) {
    draw(frames[step], gettext("Step"), outOf(step, last), step, []);
    setText("time", clockTime(frames[step].seconds));
  },
  describe: (step) => describeStep(variant, frames, step),
  commands: {
    review: async () => (await import("../table/coach/review.js")).review(replay),
    async analysis() {
      if (explorer?.isOpen) explorer.close();
      else if (!document.getElementById("analysis")) explore();
      else (await import("../table/coach/analysis.js")).toggleAnalysis(replay);
    },
  },
});
const replay = { id, variant, log: start, frames, marks, playback, draw, explore };
explorer = exploring && new exploring.ReplayExplorer(replay);
checkDeck(start);
followLink();
addEventListener("hashchange", followLink);

/** A page has an analysis or a review, and a link to either leads to the one that it has. */
function followLink() {
  if (!["#review", "#analysis"].includes(location.hash)) return;
  for (const button of all("#review, #analyse[aria-expanded=false]")) button.click();
}

function explore() {
  explorer?.open();
}

/**
 * @param {Frame} frame
 * @param {string} track What it is a step of.
 * @param {string} place
 * @param {number} seq The game's step that it comes from.
 * @param {Play[]} plays Those of a line that lead to it from there.
 */
function draw(frame, track, place, seq, plays) {
  explorer?.follow(frame, seq, plays);
  marks.set({ hint: null });
  board.show(frame.piles, frame.turnovers);
  setText("score", frame.score);
  setText("step-name", track);
  setText("step", place);
}
