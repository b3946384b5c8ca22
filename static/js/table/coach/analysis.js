/** The expert's analysis of a game, in a panel beside its replay. */

import { call } from "../../lib/api.js";
import { byId, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { notify } from "../../board/voice.js";
import { Asking } from "./asking.js";
import { percent } from "./chances.js";
import { showGraph } from "./graph.js";
import { largestLosses } from "./losses.js";
import { showMistakes } from "./mistakes.js";
import { close } from "./panel.js";

/** @import {Marks} from "../../board/marks.js" */
/** @import {Play, Variant} from "../../board/types.js" */
/** @import {Frame, Log} from "../frames.js" */
/** @import {Playback} from "../playback.js" */
/** @import {Parameters} from "./reasons.js" */

/**
 * @typedef {{seq: number, chance: number, given_away: number, luck: number, undone: boolean}} Step
 * @typedef {{steps: Step[], accuracy: number | null, mistakes: Mistake[]}} Analysis
 * @typedef {Mistake | {seq: number, cost: number}} Loss
 *
 * @typedef {object} Mistake
 * @property {number} seq
 * @property {number} cost
 * @property {boolean} slight
 * @property {Play[]} better
 * @property {Play[]} played Empty in an old analysis.
 * @property {string} kind
 * @property {string} reason
 * @property {Parameters} parameters
 * @property {Record<string, number>} gains
 *
 * @typedef {object} Replay
 * @property {string} id
 * @property {Variant} variant
 * @property {Log} log
 * @property {Frame[]} frames
 * @property {Marks} marks
 * @property {Playback} playback
 * @property {(frame: Frame, track: string, place: string, seq: number, plays: Play[]) => void} draw
 * @property {() => void} explore Opens the analysis board on the table that is shown.
 */

/** A game that is left with this much of a chance was not yet lost. */
const HOPE = 0.1;

const panel = byId("analysis");
/** @type {"unasked" | "asking" | "drawn"} */
let stage = "unasked";

/** @param {Replay} replay */
export async function toggleAnalysis(replay) {
  if (stage === "drawn") return setOpen(Boolean(panel.hidden));
  if (stage === "asking") return;
  stage = "asking";
  /** @type {Analysis | null} */
  const analysis = await new Asking().ask(`games/${replay.id}/analysis/`, () => [
    gettext("Analysing…"),
    gettext("The expert judges each move by the cards that you could see."),
  ]);
  stage = analysis ? "drawn" : "unasked";
  if (!analysis) return;
  if (!replay.log.deck) {
    // The page was opened while the deal was sealed, and a better line needs the deck.
    history.replaceState(null, "", "#analysis");
    return location.reload();
  }
  close();
  draw(analysis, replay);
  setOpen(true);
}

/**
 * @param {Analysis} analysis
 * @param {Replay} replay
 */
function draw(analysis, replay) {
  const { playback, id } = replay;
  const practise = async (/** @type {number} */ seq) => {
    const { ok, body } = await call("POST", `games/${id}/practice/`, { seq });
    if (ok) location.assign(`/games/${body.id}/`);
    else notify(body.detail);
  };
  const losses = largestLosses(analysis);
  setText("accuracy", analysis.accuracy ?? "–");
  showMistakes(losses, replay, practise);
  showGraph(analysis.steps, losses, playback);
  byId("explore").onclick = replay.explore;
  byId("practise").onclick = () => practise(playback.at);
  byId("analysis-close").onclick = () => setOpen(false);

  const { chance } = analysis.steps[analysis.steps.length - 1];
  byId("chance-left").hidden = chance < HOPE || chance === 1;
  setText(
    "chance-left",
    gettext("The game ended while it still had a chance of %(chance)s.", {
      chance: percent(chance),
    }),
  );
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  panel.hidden = !isOpen;
  byId("analyse").ariaExpanded = String(isOpen);
  // So that a reload, or Back from a practice game, finds the page as it was.
  history.replaceState(null, "", isOpen ? "#analysis" : location.pathname);
  (isOpen ? panel : byId("analyse")).focus();
}
