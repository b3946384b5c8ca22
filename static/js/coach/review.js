/** The review of a lost game, on its replay: where it could still be won, and what was better. */

import { append, byId } from "../lib/dom.js";
import { playName } from "../board/words.js";
import { Asking } from "./asking.js";
import { close, pointOut, say } from "./panel.js";

/** @import {Marks} from "../board/marks.js" */
/** @import {Action, Piles, Play} from "../board/types.js" */
/** @import {Answer} from "./asking.js" */

/**
 * @typedef {object} Replay
 * @property {string} id
 * @property {{action?: Action, piles: Piles}[]} frames
 * @property {Marks} marks
 * @property {(step: number) => void} stepTo
 */

let isAsking = false;

/** @param {Replay} replay */
export async function review(replay) {
  if (isAsking) return;
  isAsking = true;
  const route = `games/${replay.id}/review/`;
  const answer = await new Asking().ask(route, () => ["Looking for where it was lost…", ""]);
  isAsking = false;
  if (!answer) return;
  drawTimeline(answer, replay.frames.length - 1);
  tell(answer, replay);
}

/**
 * @param {Answer} answer
 * @param {Replay} replay
 */
function tell({ verdict, steps, winnable_until, lost_from, line }, { frames, marks, stepTo }) {
  if (winnable_until === null) {
    if (lost_from === 0) say("This deal had no win.", "No move was to blame.", { Close: close });
    else
      say("No win was found,", "even from the opening, though there may be one.", { Close: close });
    return;
  }
  const step = steps[winnable_until] ?? frames.length;
  const { piles } = frames[step - 1];
  const show = (/** @type {Play} */ play) => {
    stepTo(step - 1);
    pointOut(marks, play);
  };
  const better = playName(piles, line[0]);
  show(line[0]);
  if (verdict === "winnable") {
    const choices = { "Show the move": () => show(line[0]), Close: close };
    return say("It could still be won when it ended.", `The next move: ${better}.`, choices);
  }
  const played = /** @type {Play} */ (frames[step].action);
  const isProven = lost_from === winnable_until + 1;
  say(
    isProven ? `Step ${step} lost the game.` : `No win was found after step ${step}.`,
    `You played: ${playName(piles, played)}. Better: ${better}.`,
    { "Better move": () => show(line[0]), "Your move": () => show(played), Close: close },
  );
}

/**
 * @param {Answer} answer
 * @param {number} last The replay's last step.
 */
function drawTimeline({ steps, winnable_until, lost_from }, last) {
  const starts = [0, ...steps, last + 1];
  const doubt = starts[(winnable_until ?? -1) + 1];
  const loss = starts[lost_from ?? steps.length + 1];
  const timeline = byId("coach-timeline");
  timeline.replaceChildren();
  timeline.hidden = false;
  for (const { verdict, label, from, to } of [
    { verdict: "winnable", label: "Winnable", from: 0, to: doubt },
    { verdict: "unknown", label: "No win found", from: doubt, to: loss },
    { verdict: "unwinnable", label: "Lost", from: loss, to: last + 1 },
  ]) {
    if (from === to) continue;
    const stretch = append("li", verdict, timeline);
    stretch.style.flexGrow = String(to - from);
    stretch.textContent = `${label} `;
    append("small", "", stretch).textContent =
      to - from > 1 ? `steps ${from}–${to - 1}` : `step ${from}`;
  }
}
