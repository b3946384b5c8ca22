/** The chance of winning along a replay, over the running totals of play and of luck. */

import { append, byId, setText } from "../../lib/dom.js";
import { fill, gettext, ngettext, numeral, sentences } from "../../lib/i18n.js";
import { percent, points, signed } from "./chances.js";

/** @import {Playback} from "../playback.js" */
/** @import {Analysis, Step} from "./analysis.js" */

/** A change of chance that Page Up and Page Down stop at. */
const SWING = 0.03;
/** The totals' plot spans at least this much, so that a trifle does not look like a cliff. */
const LEAST_SPAN = 0.2;

/**
 * The paths of both plots, each in a box that is 100 wide and 100 high.
 * @param {Step[]} steps
 */
export function plot(steps) {
  const x = (/** @type {number} */ seq) => ((100 * seq) / Math.max(steps.length - 1, 1)).toFixed(2);
  const y = (/** @type {number} */ chance) => (100 - 100 * chance).toFixed(1);
  const paths = { chance: `M0 ${y(steps[0].chance)}`, drops: "" };
  const totals = [{ play: 0, luck: 0 }];
  for (const { seq, chance, given_away, luck, undone } of steps.slice(1)) {
    const before = steps[seq - 1].chance;
    paths.chance += `H${x(seq)}V${y(chance)}`;
    if (given_away && !undone) paths.drops += `M${x(seq)} ${y(before)}V${y(before - given_away)}`;
    const sum = totals[seq - 1];
    totals.push(undone ? sum : { play: sum.play - given_away, luck: sum.luck + luck });
  }
  const top = totals.reduce((most, { luck }) => Math.max(most, luck), LEAST_SPAN / 2);
  const bottom = totals.reduce((low, sum) => Math.min(low, sum.play, sum.luck), -LEAST_SPAN / 2);
  const level = (/** @type {number} */ sum) => y((sum - bottom) / (top - bottom));
  const running = (/** @type {"play" | "luck"} */ cause) =>
    `M0 ${level(0)}` + totals.map((sum, seq) => `H${x(seq)}V${level(sum[cause])}`).join("");
  return {
    ...paths,
    area: `${paths.chance}V100H0Z`,
    zero: `M0 ${level(0)}H100`,
    play: running("play"),
    luck: running("luck"),
  };
}

/**
 * What happened to the chance at a step.
 * @param {Step} step
 */
export function describe({ seq, chance, given_away, luck, undone }) {
  const [lost, gained] = [points(given_away), points(luck)];
  const count = Math.abs(gained);
  const cards =
    gained > 0
      ? ngettext("The cards added %(count)s point.", "The cards added %(count)s points.", count)
      : ngettext("The cards took %(count)s point.", "The cards took %(count)s points.", count);
  const play = ngettext("You gave away %(count)s point.", "You gave away %(count)s points.", lost);
  return sentences(
    fill(gettext("At step %(step)s the chance is %(chance)s."), {
      step: seq,
      chance: percent(chance),
    }),
    lost > 0 && play,
    count > 0 && cards,
    undone && gettext("You took this back, so it is not counted."),
  );
}

/**
 * Draws the graph, and makes it a second scrubber.
 * @param {Analysis} analysis
 * @param {Playback} playback
 */
export function showGraph({ steps, mistakes, given_away, luck }, playback) {
  const graph = byId("graph");
  const last = steps.length - 1;
  const along = (/** @type {number} */ seq) => `${(100 * seq) / Math.max(last, 1)}%`;
  setText("total-start", percent(steps[0].chance));
  setText("total-play", signed(-given_away));
  setText("total-luck", signed(luck));
  setText("total-end", percent(steps[last].chance));
  for (const [name, path] of Object.entries(plot(steps)))
    graph.querySelector(`path.${name}`)?.setAttribute("d", path);
  mistakes.forEach(({ seq }, index) => {
    const badge = append("span", "badge", byId("graph-chance"));
    badge.textContent = numeral(index + 1);
    badge.style.left = along(seq);
    badge.style.top = `${100 - 100 * steps[seq - 1].chance}%`;
  });
  graph.ariaValueMax = String(last);

  const follow = () => {
    const words = describe(steps[playback.at]);
    byId("graph-cursor").style.left = along(playback.at);
    graph.ariaValueNow = String(playback.at);
    graph.ariaValueText = byId("scrubber").ariaValueText = words;
    setText("graph-reading", words);
  };
  playback.addEventListener("change", follow);
  follow();

  /** @param {MouseEvent} event */
  const scrub = ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    playback.stepTo(Math.round((last * (clientX - left)) / width));
  };
  // Not on `pointerdown`: a finger that lands here may be about to scroll the panel.
  graph.addEventListener("click", scrub);
  graph.addEventListener("pointermove", (event) => event.buttons === 1 && scrub(event));

  const swings = steps
    .filter((step) => !step.undone && Math.max(step.given_away, Math.abs(step.luck)) >= SWING)
    .map(({ seq }) => seq);
  /** @type {Record<string, () => number>} */
  const keys = {
    ArrowUp: () => playback.at + 1,
    ArrowDown: () => playback.at - 1,
    PageUp: () => swings.find((seq) => seq > playback.at) ?? last,
    PageDown: () => swings.findLast((seq) => seq < playback.at) ?? 0,
  };
  // The page has the left and right arrows, Home and End.
  graph.addEventListener("keydown", (event) => {
    if (!keys[event.key]) return;
    event.preventDefault();
    playback.stepTo(keys[event.key]());
  });
}
