/** The expert's best lines on the analysis board: asking for them, and listing them. */

import { call } from "../../lib/api.js";
import { append, byId, setText } from "../../lib/dom.js";
import { gettext, ngettext, sentences } from "../../lib/i18n.js";
import { TURNING } from "../../board/cards.js";
import { announce } from "../../board/voice.js";
import { playName, withFullStop } from "../../board/words.js";
import { percent } from "./chances.js";
import { blindlyAfter } from "./endings.js";

/** @import {Marks} from "../../board/marks.js" */
/** @import {Play} from "../../board/types.js" */

/**
 * @typedef {{route: string, body: object}} Question
 * @typedef {{chance: number, actions: Play[]}} Candidate
 */

/** An answer is usually there at once. A longer wait means that the expert is starting up. */
const FIRST_POLL_MS = 80;
const SLOWEST_POLL_MS = 1000;

export class Lines {
  /** The question whose answer is wanted. @type {Question | null} */
  #wanted = null;
  /** A question replaces the one before it on the server, so they must arrive in order. */
  #sending = Promise.resolve();

  /**
   * @param {Marks} marks
   * @param {(line: Play[]) => void} playOut
   */
  constructor(marks, playOut) {
    this.marks = marks;
    this.playOut = playOut;
  }

  forget() {
    this.#wanted = null;
  }

  /**
   * Shows some words in place of the lines.
   * @param {string} text
   * @param {() => void} [retry]
   */
  say(text, retry) {
    const [list, again] = [byId("explorer-lines"), byId("explorer-again")];
    if ([list, again].some((part) => part.contains(document.activeElement)))
      byId("explorer").focus();
    list.replaceChildren();
    again.hidden = !retry;
    again.onclick = retry ?? null;
    setText("explorer-status", text);
  }

  /** @param {Question} question */
  ask(question) {
    this.#wanted = question;
    this.say(gettext("The expert is looking…"));
    this.#sending = this.#sending.then(() => this.#await(question));
  }

  /** @param {Question} question */
  async #await(question) {
    if (question !== this.#wanted) return;
    let reply = await call("POST", question.route, question.body);
    for (let wait = FIRST_POLL_MS; question === this.#wanted; wait *= 1.15) {
      if (!reply.ok) return this.#tell(reply.body.detail, () => this.ask(question));
      if (reply.body.answer) return this.#list(reply.body.answer.candidates);
      await new Promise((resolve) => setTimeout(resolve, Math.min(wait, SLOWEST_POLL_MS)));
      if (question === this.#wanted) reply = await call("GET", `lines/${reply.body.id}/`);
    }
  }

  /** @type {Lines["say"]} */
  #tell(text, retry) {
    this.say(text, retry);
    announce(text);
  }

  /** @param {Candidate[]} candidates */
  #list(candidates) {
    const [best] = candidates;
    if (!best) return this.#tell(gettext("It finds no way on from here. Undo may open one."));
    this.#tell(
      gettext("The expert would win %(chance)s of games from here.", {
        chance: percent(best.chance),
      }),
    );
    for (const { chance, actions } of candidates) {
      const button = append("button", "", append("li", "", byId("explorer-lines")));
      append("strong", "", button, percent(chance));
      append("span", "", button, ` ${this.#describe(actions)}`);
      button.onclick = () => this.playOut(actions);
      button.onpointerenter = button.onfocus = () => this.marks.pointOut(actions[0]);
    }
    this.marks.pointOut(best.actions[0]);
  }

  /** @param {Play[]} line */
  #describe(line) {
    const { variant, piles } = this.marks.board;
    const moves = line.filter(({ type }) => type === "move").length;
    if (!moves) return gettext("Deal now.");
    const first = playName(variant.tables, piles, line[0]);
    const end = blindlyAfter(variant, { score: 0, piles }, line).piles;
    const turned = Object.keys(end).find((pile) => end[pile].includes(TURNING));
    const column = Number(turned?.slice(1)) + 1;
    return sentences(
      moves > 1 ? gettext("First: %(play)s.", { play: first }) : withFullStop(first),
      moves > 1 && ngettext("Then %(count)s more move.", "Then %(count)s more moves.", moves - 1),
      moves < line.length
        ? gettext("Then deal.")
        : moves > 1 &&
            Boolean(turned) &&
            gettext("A card turns up in column %(column)s.", { column }),
    );
  }
}
