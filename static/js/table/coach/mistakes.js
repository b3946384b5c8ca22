/** A game's costliest choices: each shown on the board, with the better line to play out. */

import { byId } from "../../lib/dom.js";
import { outOf } from "../../lib/format.js";
import { fill, gettext, ngettext, numeral, sentences } from "../../lib/i18n.js";
import { announce } from "../../board/voice.js";
import { playName } from "../../board/words.js";
import { framesOf } from "../frames.js";
import { points } from "./chances.js";
import { explain } from "./reasons.js";

/** @import {Play} from "../../board/types.js" */
/** @import {Frame} from "../frames.js" */
/** @import {Mistake, Replay} from "./analysis.js" */

/**
 * @param {Mistake[]} mistakes
 * @param {Replay} replay
 * @param {(seq: number) => void} practise
 */
export function showMistakes(mistakes, replay, practise) {
  byId("no-mistakes").hidden = mistakes.length > 0;
  const { content } = /** @type {HTMLTemplateElement} */ (byId("mistake-parts"));
  const rows = mistakes.map((mistake, index) => {
    const item = /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
    byId("mistakes").append(item);
    const row = new Row(item, mistake, replay);
    row.part("badge").textContent = numeral(index + 1);
    row.part("try").onclick = () => practise(mistake.seq - 1);
    row.part("choose").onclick = () => {
      const opens = !row.isOpen;
      for (const each of rows) each.isOpen = opens && each === row;
      if (!opens) return;
      row.showPlayed();
      item.scrollIntoView({ block: "nearest" });
    };
    return row;
  });
}

class Row {
  /**
   * @param {HTMLElement} item
   * @param {Mistake} mistake
   * @param {Replay} replay
   */
  constructor(item, mistake, replay) {
    const { variant, log } = replay;
    this.item = item;
    this.replay = replay;
    this.from = mistake.seq - 1;
    const better = mistake.better.map((play) => ({ ...play, seconds: 0 }));
    const actions = [...log.actions.slice(0, this.from), ...better];
    this.line = framesOf(variant, { ...log, actions }).slice(this.from);

    const count = Math.max(points(mistake.cost), 1);
    const heading = ngettext(
      "Step %(step)s cost %(count)s point of your chance.",
      "Step %(step)s cost %(count)s points of your chance.",
      count,
    );
    this.part("heading").textContent = fill(heading, { step: mistake.seq });
    this.part("reason").textContent = explain(mistake.reason, mistake.parameters);
    this.part("played").onclick = () => this.showPlayed();
    this.part("better").onclick = () => this.#playLine();
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.item.querySelector(`[data-part=${name}]`));
  }

  get isOpen() {
    return !this.part("details").hidden;
  }

  set isOpen(isOpen) {
    this.part("details").hidden = !isOpen;
    this.part("choose").ariaExpanded = String(isOpen);
  }

  showPlayed() {
    const { playback, frames, marks } = this.replay;
    playback.stepTo(this.from);
    marks.pointOut(playAfter(frames, this.from));
    const words = fill(gettext("You played: %(play)s."), { play: this.#name(frames, this.from) });
    this.part("move").textContent = words;
    announce(words);
  }

  #playLine() {
    const { playback, marks, draw } = this.replay;
    const last = this.line.length - 1;
    playback.branch(this.from, {
      last,
      draw: (at) => {
        draw(this.line[at], gettext("Better line"), outOf(at, last));
        if (at < last) marks.pointOut(playAfter(this.line, at));
        this.part("move").textContent = this.#better(at);
      },
      describe: (at) => this.#better(at),
    });
  }

  /** @param {number} at */
  #better(at) {
    const total = this.line.length - 1;
    if (at === total)
      return sentences(
        gettext("That is the end of the better line."),
        gettext("The expert chose it without seeing any hidden card."),
      );
    return fill(gettext("Better, move %(number)s of %(total)s: %(play)s."), {
      number: at + 1,
      total,
      play: this.#name(this.line, at),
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
