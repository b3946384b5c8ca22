/** A list of racers, whose bars grow and whose lines glide past one another. */

import { byId } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";
import { gettext, numeral } from "../lib/i18n.js";
import { isRunning } from "./feed.js";
import { note, spoken } from "./words.js";

/** @import {Race, Standing} from "./types.js" */

const GLIDE_MS = 350;
/** How many lanes a strip on a phone has room for. */
const NEAR = 3;
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

export class Lanes {
  /** @type {Map<number, HTMLElement>} */
  #lanes = new Map();
  #list;
  #canManage;

  /**
   * @param {string} id
   * @param {{canManage?: boolean}} [options] Whether a host gets a button in each lane.
   */
  constructor(id, { canManage = false } = {}) {
    this.#list = byId(id);
    this.#canManage = canManage;
  }

  /**
   * @param {Race} race
   * @param {Standing[]} [standings]
   */
  show(race, standings = race.standings) {
    const before = new Map([...this.#lanes.values()].map((lane) => [lane, placeOf(lane)]));
    const near = nearest(standings, race.you.id);
    const lanes = new Map(standings.map(({ id }) => [id, this.#lanes.get(id) ?? newLane()]));
    for (const [id, lane] of this.#lanes) if (!lanes.has(id)) lane.remove();
    this.#lanes = lanes;
    [...lanes.values()].forEach((lane, index) => {
      this.#fill(lane, standings[index], race);
      lane.classList.toggle("near", near.has(index));
      // A lane that is in its place is left there, so that its button keeps the focus.
      const occupant = this.#list.children[index];
      if (occupant !== lane) this.#list.insertBefore(lane, occupant ?? null);
    });
    if (isRunning(race) && !prefersStill.matches) glide(before);
  }

  /**
   * @param {HTMLElement} lane
   * @param {Standing} racer
   * @param {Race} race
   */
  #fill(lane, racer, race) {
    const { id, name, state, progress, turned_up, seconds, earned } = racer;
    const isDealt = !["waiting", "watching"].includes(state);
    const hasRound = race.status !== "waiting";
    const figure = seconds === undefined ? numeral(progress) : clockTime(seconds);
    write(lane, {
      rank: (isRunning(race) ? isDealt : racer.points) ? numeral(racer.rank) : "",
      name,
      note: note(racer, race),
      figure: isDealt ? figure : "",
      earned: earned ? `+${numeral(earned)}` : "",
      points: numeral(racer.points),
      spoken: hasRound ? spoken(racer) : "",
    });
    lane.dataset.state = state;
    lane.ariaCurrent = id === race.you.id ? "true" : null;
    lane.style.setProperty("--home", String(progress / race.progress_to_win));
    lane.style.setProperty("--turned", String(turned_up / (race.face_down || 1)));

    const button = /** @type {HTMLElement} */ (lane.lastElementChild);
    const isSettled = race.status === "finished" && state === "left";
    button.hidden = isSettled || !(this.#canManage && race.you.host && id !== race.you.id);
    button.dataset.manage = String(id);
    button.ariaLabel = gettext("Options for %(name)s", { name });
  }
}

function newLane() {
  const { content } = /** @type {HTMLTemplateElement} */ (byId("lane"));
  return /** @type {HTMLElement} */ (content.firstElementChild?.cloneNode(true));
}

/**
 * @param {HTMLElement} lane
 * @param {Record<string, string>} parts
 */
function write(lane, parts) {
  for (const [name, text] of Object.entries(parts)) {
    const part = lane.querySelector(`.lane-${name}`);
    if (part && part.textContent !== text) part.textContent = text;
  }
}

/**
 * The leader, the player, and whoever is just ahead of them or else just behind, by index.
 * @param {Standing[]} standings
 * @param {number | null} ownId
 */
function nearest(standings, ownId) {
  const own = standings.findIndex(({ id }) => id === ownId);
  return new Set(own < NEAR ? Array(NEAR).keys() : [0, own - 1, own]);
}

/** @param {HTMLElement} lane */
function placeOf(lane) {
  return lane.offsetParent && { x: lane.offsetLeft, y: lane.offsetTop };
}

/**
 * The FLIP technique: a lane that has moved is drawn where it was, and let go.
 * @param {Map<HTMLElement, {x: number, y: number} | null>} before
 */
function glide(before) {
  const moves = [...before].map(([lane, from]) => ({ lane, from, to: placeOf(lane) }));
  for (const { lane, from, to } of moves)
    if (from && to && (from.x !== to.x || from.y !== to.y))
      lane.animate(
        { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] },
        { duration: GLIDE_MS, easing: "ease-in-out" },
      );
}
