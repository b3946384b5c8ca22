/** The review of a lost game, on its replay: where it could still be won, and what was better. */

import { append, byId } from "../../lib/dom.js";
import { fill, gettext, pgettext, sentences } from "../../lib/i18n.js";
import { playName } from "../../board/words.js";
import { Asking } from "./asking.js";
import { CLOSE, say } from "./panel.js";

/** @import {Play} from "../../board/types.js" */
/** @import {Replay} from "./analysis.js" */
/** @import {Answer} from "./asking.js" */

let isAsking = false;

/** @param {Replay} replay */
export async function review(replay) {
  if (isAsking) return;
  isAsking = true;
  const route = `games/${replay.id}/review/`;
  /** @type {Answer | null} */
  const answer = await new Asking().ask(route, () => [
    gettext("Looking for where it was lost…"),
    "",
  ]);
  isAsking = false;
  if (!answer) return;
  drawTimeline(answer, replay.frames.length - 1);
  tell(answer, replay);
}

/**
 * @param {Answer} answer
 * @param {Replay} replay
 */
function tell(
  { verdict, steps, winnable_until, lost_from, line },
  { variant, frames, marks, playback },
) {
  if (winnable_until === null) {
    if (lost_from === 0) say(gettext("This deal had no win."), gettext("No move was to blame."));
    else
      say(
        gettext("No win was found."),
        gettext("There may be one, but none was found even from the opening."),
      );
    return;
  }
  const step = steps[winnable_until] ?? frames.length;
  const { piles } = frames[step - 1];
  const show = (/** @type {Play} */ play) => {
    playback.stepTo(step - 1);
    marks.pointOut(play);
  };
  const better = playName(variant.tables, piles, line[0]);
  show(line[0]);
  if (verdict === "winnable") {
    const choices = [
      { id: "next", label: gettext("Show the move"), run: () => show(line[0]) },
      CLOSE,
    ];
    return say(
      gettext("It could still be won when it ended."),
      gettext("The next move: %(play)s.", { play: better }),
      choices,
    );
  }
  const played = /** @type {Play} */ (frames[step].action);
  const isProven = lost_from === winnable_until + 1;
  say(
    fill(
      isProven
        ? gettext("Step %(step)s lost the game.")
        : gettext("No win was found after step %(step)s."),
      { step },
    ),
    sentences(
      gettext("You played: %(played)s. Better: %(better)s.", {
        played: playName(variant.tables, piles, played),
        better,
      }),
      Object.values(piles).flat().includes(null) &&
        gettext("The solver sees the hidden cards, so this may have been only bad luck."),
    ),
    [
      { id: "better", label: gettext("Better move"), run: () => show(line[0]) },
      { id: "played", label: gettext("Your move"), run: () => show(played) },
      CLOSE,
    ],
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
    { verdict: "winnable", label: gettext("Winnable"), from: 0, to: doubt },
    { verdict: "unknown", label: gettext("No win found"), from: doubt, to: loss },
    { verdict: "unwinnable", label: pgettext("position", "Lost"), from: loss, to: last + 1 },
  ]) {
    if (from === to) continue;
    const stretch = append("li", verdict, timeline, `${label} `);
    stretch.style.flexGrow = String(to - from);
    append(
      "small",
      "",
      stretch,
      to - from > 1
        ? gettext("steps %(first)s–%(last)s", { first: from, last: to - 1 })
        : gettext("step %(step)s", { step: from }),
    );
  }
}
