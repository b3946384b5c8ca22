/** A game's costliest choices: each shown on the board, with both lines to compare and play out. */

import { byId } from "../../lib/dom.js";
import { outOf } from "../../lib/format.js";
import { fill, gettext, ngettext, numeral, sentences } from "../../lib/i18n.js";
import { announce } from "../../board/voice.js";
import { playName } from "../../board/words.js";
import { framesAfter } from "../frames.js";
import { points } from "./chances.js";
import { drawEndings } from "./endings.js";
import { describeGains, explain } from "./reasons.js";

/** @import {Play} from "../../board/types.js" */
/** @import {Frame} from "../frames.js" */
/** @import {Loss, Replay} from "./analysis.js" */

/**
 * @param {Loss[]} losses
 * @param {Replay} replay
 * @param {(seq: number) => void} practise
 */
export function showMistakes(losses, replay, practise) {
  byId("no-mistakes").hidden = losses.length > 0;
  const { content } = /** @type {HTMLTemplateElement} */ (byId("mistake-parts"));
  const rows = losses.map((loss, index) => {
    const item = /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
    byId("mistakes").append(item);
    const row = new Row(item, loss, replay);
    row.part("badge").textContent = numeral(index + 1);
    row.part("try").onclick = () => practise(row.from);
    row.part("choose").onclick = () => {
      const opens = !row.isOpen;
      for (const each of rows) each.isOpen = opens && each === row;
      if (!opens) return;
      row.showPlayed();
      item.scrollIntoView({ block: "start" });
    };
    return row;
  });
}

/** @param {Loss} loss */
function heading({ seq, cost }) {
  const count = points(cost);
  const sentence = count
    ? ngettext(
        "Step %(step)s cost %(count)s point of your chance.",
        "Step %(step)s cost %(count)s points of your chance.",
        count,
      )
    : gettext("Step %(step)s cost less than a point of your chance.");
  return fill(sentence, { step: seq });
}

class Row {
  /** @type {[HTMLElement, Play[]][]} */
  #undrawn = [];

  /**
   * @param {HTMLElement} item
   * @param {Loss} loss
   * @param {Replay} replay
   */
  constructor(item, loss, replay) {
    this.item = item;
    this.replay = replay;
    this.from = loss.seq - 1;
    this.part("heading").textContent = heading(loss);
    this.part("explore").onclick = () => {
      replay.playback.stepTo(this.from);
      replay.explore();
    };
    this.part("endings").hidden = !("better" in loss);
    if (!("better" in loss)) return;

    const { better, reason, parameters, gains, slight, kind } = loss;
    // A weaker line has no one cause, so no lesson is about it.
    this.part("lesson").hidden = reason === "weaker_line";
    this.part("lesson").setAttribute("href", `/learn/course/${kind}/`);
    const played = loss.played.length ? loss.played : [playAfter(replay.frames, this.from)];
    this.part("reason").textContent = explain(reason, parameters);
    this.part("gains").textContent = sentences(
      describeGains(gains),
      slight && gettext("The difference is small, and the expert may be wrong about it."),
    );
    this.part("played").onclick = () => this.#playLine(played, gettext("Your line"));
    this.part("better").onclick = () => this.#playLine(better, gettext("Better line"));
    this.#undrawn = [
      [this.part("played-table"), played],
      [this.part("better-table"), better],
    ];
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.item.querySelector(`[data-part=${name}]`));
  }

  get isOpen() {
    return !this.part("details").hidden;
  }

  set isOpen(isOpen) {
    const { variant, frames } = this.replay;
    this.part("details").hidden = !isOpen;
    this.part("choose").ariaExpanded = String(isOpen);
    if (isOpen) drawEndings(variant, frames[this.from], this.#undrawn.splice(0));
  }

  showPlayed() {
    const { playback, frames, marks } = this.replay;
    playback.stepTo(this.from);
    marks.pointOut(playAfter(frames, this.from));
    const words = gettext("You played: %(play)s.", { play: this.#name(frames, this.from) });
    this.part("move").textContent = words;
    announce(words);
  }

  /**
   * @param {Play[]} plays
   * @param {string} title
   */
  #playLine(plays, title) {
    const { variant, log, playback, marks, draw } = this.replay;
    const line = framesAfter(variant, log, this.from, plays);
    const last = plays.length;
    const describe = (/** @type {number} */ at) =>
      at === last
        ? gettext("That is the end of the line.")
        : gettext("%(line)s, move %(number)s of %(total)s: %(play)s.", {
            line: title,
            number: at + 1,
            total: last,
            play: this.#name(line, at),
          });
    playback.branch(this.from, {
      last,
      draw: (at) => {
        draw(line[at], title, outOf(at, last), this.from, plays.slice(0, at));
        if (at < last) marks.pointOut(plays[at]);
        this.part("move").textContent = describe(at);
      },
      describe,
    });
  }

  /**
   * @param {Frame[]} frames
   * @param {number} at
   */
  #name(frames, at) {
    return playName(this.replay.variant.tables, frames[at].piles, playAfter(frames, at));
  }
}

/**
 * @param {Frame[]} frames
 * @param {number} at
 */
function playAfter(frames, at) {
  return /** @type {Play} */ (frames[at + 1].action);
}
