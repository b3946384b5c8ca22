/** The guided game: the real table, which takes one play at a time and says what comes next. */

import { byId, pageData, setText } from "../lib/dom.js";
import { Table } from "../board/table.js";
import { announce, notify } from "../board/voice.js";
import { playName } from "../board/words.js";
import { refusal } from "../board/moves.js";
import { firstDeal } from "../solo/first.js";

/** @import {Action, Play, Variant} from "../board/types.js" */

/** @type {{variant: Variant, steps: {title: string, prompt: string, play: Play}[]}} */
const { variant, steps } = pageData("start");
const first = await firstDeal("lesson/");

class GuidedTable extends Table {
  /** How many steps are done. Read from the game, so that one which did not stand comes again. */
  get done() {
    return this.view.seq + this.session.state.saved.queue.length - first.seq;
  }

  /** @param {Action | {type: "redo"}} action */
  act(action) {
    const wanted = steps[this.done]?.play;
    const isPlay = action.type === "move" || action.type === "deal";
    // The table itself explains a play that the rules forbid.
    if (isPlay && (isSame(action, wanted) || refusal(this.tables, this.view, action)))
      return super.act(action);
    this.hand.hold(null);
    notify(wanted ? "That is allowed too, but follow the glow for now." : "The lesson is over.");
    return false;
  }
}

const table = new GuidedTable(variant, first);
let shown = -1;

// After the table has finished with the action, and said what it did.
table.addEventListener("change", () => setTimeout(showStep));
// Picking cards up puts the glow out, so it is lit again whenever they may have been let go.
for (const event of ["pointerup", "pointercancel", "keyup"])
  addEventListener(event, () => setTimeout(glow));
table.keyboard.keys.h = () => announce(instructions());
table.start();

function showStep() {
  glow();
  if (shown === table.done) return;
  shown = table.done;
  const step = steps[shown];
  const [pointer, keys] = step ? howTo(step.play) : ["", ""];
  setText(
    "lesson-title",
    step ? `${shown + 1} of ${steps.length}: ${step.title}` : "That’s Spider",
  );
  setText(
    "lesson-prompt",
    step?.prompt ?? `Finish ${variant.runs} runs to win. Hint and Undo are there if you get stuck.`,
  );
  setText("lesson-pointer", pointer);
  setText("lesson-keys", keys);
  setText("lesson-leave", step ? "Skip" : "Play Spider");
  byId("lesson-leave").classList.toggle("primary", !step);
  announce(instructions());
  if (!step) byId("lesson-leave").focus();
}

function glow() {
  const play = steps[table.done]?.play;
  if (!play || table.hand.held) return;
  const hint =
    play.type === "deal"
      ? { cards: null, targets: [table.board.layout.dealer] }
      : { cards: { pile: play.from, count: play.count }, targets: [play.to] };
  table.marks.set({ hint });
}

/** The step for a screen reader, which cannot see the glow. */
function instructions() {
  const play = steps[table.done]?.play;
  const [title, prompt, keys] = ["title", "prompt", "keys"].map(
    (part) => byId(`lesson-${part}`).textContent,
  );
  const move = play?.type === "move" ? `Move ${playName(table.piles, play)}.` : "";
  return `${title}. ${prompt} ${move} ${keys}`;
}

/**
 * By pointer, and by keyboard.
 * @param {Play} play
 */
function howTo(play) {
  const verb = matchMedia("(pointer: coarse)").matches ? "tap" : "click";
  if (play.type === "deal") return [`Just ${verb} the glowing stock.`, "Keys: D."];
  const [from, to] = [play.from, play.to].map((column) => (Number(column.slice(1)) + 1) % 10);
  const cards = play.count > 1 ? "the highest card" : "the card";
  return [`Drag ${cards}, or ${verb} it and then its new place.`, `Keys: ${from}, then ${to}.`];
}

/**
 * @param {Play} play
 * @param {Play | undefined} other
 */
function isSame(play, other) {
  if (play.type !== "move" || other?.type !== "move") return play.type === other?.type;
  return play.from === other.from && play.to === other.to && play.count === other.count;
}
