/** A replay's controls: play, pause, step, speed and the scrubber, by button and by key. */

import { announce } from "../board/voice.js";
import { byId, onClick, setText } from "../lib/dom.js";
import { gettext, numeral, pgettext } from "../lib/i18n.js";

const STEP_MS = 700;
const SPEEDS = [1, 2, 4];
/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  " ": "toggle",
};

/**
 * Shows step 0, and gives back the function that pauses at any step.
 * @param {object} replay
 * @param {number} replay.last The number of its last step.
 * @param {(step: number) => void} replay.draw
 * @param {(step: number) => string} replay.describe For a screen reader.
 * @param {Record<string, () => void>} replay.commands The page's own `data-do` buttons.
 */
export function startPlayback({ last, draw, describe, commands: own }) {
  const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  scrubber.max = String(last);
  let [at, speed, timer] = [0, 1, 0];

  /** @type {Record<string, () => void>} */
  const commands = {
    ...own,
    back: () => stepTo(at - 1),
    forward: () => stepTo(at + 1),
    first: () => stepTo(0),
    last: () => stepTo(last),
    toggle: () => (timer ? pause() : play()),
    speed() {
      speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
      setText("speed", `${numeral(speed)}×`);
      if (timer) play();
    },
  };

  function play() {
    if (at === last) show(0);
    clearInterval(timer);
    timer = setInterval(() => (at < last ? show(at + 1) : pause()), STEP_MS / speed);
    showToggle("pause", gettext("Pause"));
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    showToggle("play", pgettext("replay", "Play"));
  }

  /** @param {number} step */
  function stepTo(step) {
    pause();
    show(Math.max(0, Math.min(step, last)));
    announce(describe(at));
  }

  /** @param {number} step */
  function show(step) {
    scrubber.valueAsNumber = at = step;
    draw(at);
  }

  onClick("do", (name) => commands[name]());
  scrubber.addEventListener("input", () => stepTo(scrubber.valueAsNumber));
  document.addEventListener("keydown", (event) => {
    const isForControl = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!KEYS[event.key] || isForControl || event.altKey || document.querySelector("dialog[open]"))
      return;
    event.preventDefault();
    commands[KEYS[event.key]]();
  });
  show(0);
  return stepTo;
}

/**
 * @param {"play" | "pause"} icon
 * @param {string} label
 */
function showToggle(icon, label) {
  byId("toggle").ariaLabel = label;
  byId("toggle").querySelector("use")?.setAttribute("href", `#icon-${icon}`);
}
