/** The chance of winning along a replay, with what was given away marked on it. */

import { append, byId, setText } from "../../lib/dom.js";
import { gettext, ngettext, numeral, sentences } from "../../lib/i18n.js";
import { percent, points } from "./chances.js";

/** @import {Playback} from "../playback.js" */
/** @import {Loss, Step} from "./analysis.js" */

/** A change of chance that Page Up and Page Down stop at. */
const SWING = 0.03;

/**
 * The plot's paths, in a box that is 100 wide and 100 high.
 * @param {Step[]} steps
 */
export function plot(steps) {
  const x = (/** @type {number} */ seq) => ((100 * seq) / Math.max(steps.length - 1, 1)).toFixed(2);
  const y = (/** @type {number} */ chance) => (100 - 100 * chance).toFixed(1);
  const paths = { chance: `M0 ${y(steps[0].chance)}`, drops: "" };
  for (const { seq, chance, given_away, undone } of steps.slice(1)) {
    const before = steps[seq - 1].chance;
    paths.chance += `H${x(seq)}V${y(chance)}`;
    if (given_away && !undone) paths.drops += `M${x(seq)} ${y(before)}V${y(before - given_away)}`;
  }
  return { ...paths, area: `${paths.chance}V100H0Z` };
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
    gettext("At step %(step)s the chance is %(chance)s.", { step: seq, chance: percent(chance) }),
    lost > 0 && play,
    count > 0 && cards,
    undone && gettext("You took this back, so it is not counted."),
  );
}

/**
 * Draws the graph, and makes it a second scrubber.
 * @param {Step[]} steps
 * @param {Loss[]} losses
 * @param {Playback} playback
 */
export function showGraph(steps, losses, playback) {
  const graph = byId("graph");
  const last = steps.length - 1;
  const along = (/** @type {number} */ seq) => `${(100 * seq) / Math.max(last, 1)}%`;
  for (const [name, path] of Object.entries(plot(steps)))
    graph.querySelector(`path.${name}`)?.setAttribute("d", path);
  losses.forEach(({ seq }, index) => {
    const badge = append("span", "badge", byId("graph-chance"), numeral(index + 1));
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
