/** A replay's controls: play, pause, step, speed and the scrubber, by button and by key. */

import { announce } from "../board/voice.js";
import { playName } from "../board/words.js";
import { byId, onClick, setText } from "../lib/dom.js";
import { gettext, numeral, pgettext } from "../lib/i18n.js";

/** @import {Variant} from "../board/types.js" */
/** @import {Frame} from "./frames.js" */

/**
 * Steps that the controls can move through.
 * @typedef {object} Track
 * @property {number} last The number of its last step.
 * @property {(step: number) => void} draw
 * @property {(step: number) => string} describe For a screen reader.
 */

const ACTIONS = { undo: pgettext("action", "undo"), resign: pgettext("action", "resign") };
const STEP_MS = 700;
/** A branch is new to the player, so each of its steps is shown for longer. */
const BRANCH_STEP_MS = 1400;
const SPEEDS = [1, 2, 4];
/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  " ": "toggle",
};

/** Starts at step 0, and fires `change` after drawing any other. */
export class Playback extends EventTarget {
  /** False while the arrows and the space bar are moving cards instead. */
  hasKeys = true;
  #scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  #speed = 1;
  #timer = 0;
  #main;
  /**
   * The main track, or a branch from it.
   * @type {Track & {at: number}}
   */
  #current;

  /** @param {Track & {commands?: Record<string, () => void>}} replay With its own `data-do`s. */
  constructor({ commands: own, ...track }) {
    super();
    this.#current = this.#main = { ...track, at: 0 };
    this.#scrubber.max = String(track.last);

    /** @type {Record<string, () => void>} */
    const commands = {
      ...own,
      back: () => this.#stepBy(-1),
      forward: () => this.#stepBy(1),
      first: () => this.stepTo(0),
      last: () => this.stepTo(track.last),
      toggle: () => (this.#timer ? this.pause() : this.#play()),
      speed: () => this.#changeSpeed(),
    };
    onClick("do", (name) => commands[name]());
    this.#scrubber.addEventListener("input", () => this.stepTo(this.#scrubber.valueAsNumber));
    document.addEventListener("keydown", (event) => {
      const { key, target, altKey } = event;
      const isForControl = key === " " && target instanceof HTMLButtonElement;
      if (!this.hasKeys || !KEYS[key] || isForControl || altKey) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      commands[KEYS[key]]();
    });
    this.#show(0);
  }

  /** The step of the main track that is shown, or that a branch leaves from. */
  get at() {
    return this.#main.at;
  }

  get #isOnBranch() {
    return this.#current !== this.#main;
  }

  /**
   * Pauses at a step of the main track.
   * @param {number} step
   */
  stepTo(step) {
    this.#current = this.#main;
    this.#pauseAt(step);
  }

  /**
   * Plays a branch. The controls follow it until the player scrubs, or steps back from its start.
   * @param {number} from
   * @param {Track} track
   */
  branch(from, track) {
    this.#main.at = from;
    this.#current = { ...track, at: 0 };
    this.#play();
    announce(track.describe(0));
  }

  /** @param {number} steps */
  #stepBy(steps) {
    if (this.#current.at + steps < 0) this.#current = this.#main;
    this.#pauseAt(this.#current.at + steps);
  }

  #play() {
    const track = this.#current;
    const advance = () => {
      this.#show(track.at + 1);
      if (this.#isOnBranch) announce(track.describe(track.at));
      if (track.at === track.last) this.pause();
    };
    this.#show(track.at === track.last ? 0 : track.at);
    clearInterval(this.#timer);
    this.#timer = setInterval(advance, (this.#isOnBranch ? BRANCH_STEP_MS : STEP_MS) / this.#speed);
    showToggle("pause", gettext("Pause"));
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    showToggle("play", pgettext("replay", "Play"));
  }

  /** @param {number} step */
  #pauseAt(step) {
    this.pause();
    this.#show(step);
    announce(this.#current.describe(this.#current.at));
  }

  #changeSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    setText("speed", `${numeral(this.#speed)}×`);
    if (this.#timer) this.#play();
  }

  /** @param {number} step */
  #show(step) {
    const track = this.#current;
    track.at = Math.max(0, Math.min(step, track.last));
    this.#scrubber.valueAsNumber = this.at;
    track.draw(track.at);
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {"play" | "pause"} icon
 * @param {string} label
 */
function showToggle(icon, label) {
  byId("toggle").ariaLabel = label;
  byId("toggle").querySelector("use")?.setAttribute("href", `#icon-${icon}`);
}

/**
 * @param {Variant} variant
 * @param {Pick<Frame, "action" | "piles">[]} frames
 * @param {number} index
 */
export function describeStep(variant, frames, index) {
  const { action } = frames[index];
  if (!action) return gettext("The opening.");
  const name =
    action.type === "move" || action.type === "deal"
      ? playName(variant.tables, frames[index - 1].piles, action)
      : ACTIONS[action.type];
  return gettext("Step %(step)s: %(action)s.", { step: index, action: name });
}
