/** The analysis board in a replay: moving a card leaves the game, and any step returns to it. */

import { all, byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { Explorer } from "../table/coach/explorer.js";
import { framesAfter } from "../table/frames.js";

/** @import {Marks} from "../board/marks.js" */
/** @import {Play, Variant} from "../board/types.js" */
/** @import {Frame, Log} from "../table/frames.js" */
/** @import {Playback} from "../table/playback.js" */

export class ReplayExplorer {
  #explorer;
  #originAt;
  /** What had the focus before the panel opened. @type {Element | null} */
  #opener = null;

  /** @param {{id: string, variant: Variant, log: Log, frames: Frame[], marks: Marks, playback: Playback}} replay */
  constructor({ id, variant, log, frames, marks, playback }) {
    /** @type {(frame: Frame, seq: number, first: Play[]) => import("../table/coach/explorer.js").Origin} */
    const originAt = (frame, seq, first) => ({
      frame,
      after: (plays) => framesAfter(variant, log, seq, [...first, ...plays]).slice(-1)[0],
      question: (plays) => ({
        route: `games/${id}/lines/`,
        body: { seq, actions: [...first, ...plays] },
      }),
    });
    this.#originAt = originAt;
    const explorer = new Explorer(marks, originAt(frames[playback.at], playback.at, []));
    this.#explorer = explorer;

    // The cards must hold still while one is being moved.
    marks.board.element.addEventListener("pointerdown", () => playback.pause());
    explorer.addEventListener("toggle", () => {
      playback.hasKeys = !explorer.isOpen;
      if (explorer.isOpen) playback.pause();
      for (const button of all("[aria-controls=explorer]"))
        button.ariaExpanded = String(explorer.isOpen);
    });
    explorer.addEventListener("change", () => {
      setText("score", explorer.frame.score);
      setText("step-name", gettext("Your moves"));
      setText("step", explorer.plays.length);
    });
    this.close = () => {
      playback.stepTo(playback.at);
      const opener = all("button").find((each) => each === this.#opener && each.offsetParent);
      (opener ?? byId("analyse")).focus();
    };
    byId("explorer-back").onclick = this.close;
  }

  get isOpen() {
    return this.#explorer.isOpen;
  }

  open() {
    this.#opener = document.activeElement;
    this.#explorer.open();
  }

  /**
   * @param {Frame} frame What the replay is about to draw.
   * @param {number} seq The step that it comes from.
   * @param {Play[]} plays Those of a line that lead to it from there.
   */
  follow(frame, seq, plays) {
    this.#explorer.follow(this.#originAt(frame, seq, plays));
  }
}
