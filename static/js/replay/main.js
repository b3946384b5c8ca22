/** The replay page: play, pause, step and scrub through a finished game. */

import { byId, onClick, pageData, setText } from "../lib/dom.js";
import { clockTime, outOf } from "../lib/format.js";
import { fill, gettext, numeral, pgettext } from "../lib/i18n.js";
import { Marks } from "../board/marks.js";
import { Board } from "../board/render.js";
import { announce } from "../board/voice.js";
import { playName } from "../board/words.js";
import { framesOf } from "./frames.js";
import { checkDeck } from "./proof.js";

/** @import {Variant} from "../board/types.js" */
/** @import {Log} from "./frames.js" */
/** @import {Proof} from "./proof.js" */

const STEP_MS = 700;
const SPEEDS = [1, 2, 4];
const ACTIONS = { undo: pgettext("action", "undo"), resign: pgettext("action", "resign") };

/** @type {Proof & Log & {id: string, variant: Variant}} */
const start = pageData("start");
const { variant } = start;
const frames = framesOf(variant, start);

const last = frames.length - 1;
const board = new Board(byId("board"), variant, frames[0].piles);
const marks = new Marks(board);
board.drawn = () => marks.draw();
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
scrubber.max = String(last);
let [at, speed, timer] = [0, 1, 0];

/** @type {Record<string, () => void>} */
const commands = {
  back: () => stepTo(at - 1),
  forward: () => stepTo(at + 1),
  first: () => stepTo(0),
  last: () => stepTo(last),
  toggle: () => (timer ? pause() : play()),
  async review() {
    const { review } = await import("../coach/review.js");
    review({ id: start.id, tables: variant.tables, frames, marks, stepTo });
  },
  speed() {
    speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    setText("speed", `${numeral(speed)}×`);
    if (timer) play();
  },
};
/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  " ": "toggle",
};

onClick("do", (name) => commands[name]());
scrubber.addEventListener("input", () => stepTo(scrubber.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const isForControl = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!KEYS[event.key] || isForControl || event.altKey || document.querySelector("dialog[open]"))
    return;
  event.preventDefault();
  commands[KEYS[event.key]]();
});

board.reset(variant, frames[0].piles, false);
show(0);
checkDeck(start);
if (location.hash === "#review") document.getElementById("review")?.click();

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

/**
 * @param {"play" | "pause"} icon
 * @param {string} label
 */
function showToggle(icon, label) {
  byId("toggle").ariaLabel = label;
  byId("toggle").querySelector("use")?.setAttribute("href", `#icon-${icon}`);
}

/** @param {number} index */
function stepTo(index) {
  pause();
  show(Math.max(0, Math.min(index, last)));
  announce(describe(at));
}

/** @param {number} index */
function show(index) {
  at = index;
  const frame = frames[at];
  marks.set({ hint: null });
  board.show(frame.piles, frame.turnovers);
  scrubber.valueAsNumber = at;
  setText("score", frame.score);
  setText("step", outOf(at, last));
  setText("time", clockTime(frame.seconds));
}

/** @param {number} index */
function describe(index) {
  const { action } = frames[index];
  if (!action) return gettext("The opening.");
  const name =
    action.type === "move" || action.type === "deal"
      ? playName(variant.tables, frames[index - 1].piles, action)
      : ACTIONS[action.type];
  return fill(gettext("Step %(step)s: %(action)s."), { step: index, action: name });
}
