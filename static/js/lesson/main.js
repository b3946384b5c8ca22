/** The guided game: the real table, which takes one play at a time and says what comes next. */

import { byId, pageData, setText } from "../lib/dom.js";
import { gettext, ngettext, sentences } from "../lib/i18n.js";
import { prefers } from "../lib/preferences.js";
import { namesIn } from "../board/columns/words.js";
import { Table } from "../board/table.js";
import { announce } from "../board/voice.js";
import { withFullStop } from "../board/words.js";
import { isSamePlay, refusal } from "../board/moves.js";
import { firstDeal } from "../table/first.js";

/** @import {Action, Play, Variant} from "../board/types.js" */

/** @type {{variant: Variant, steps: {title: string, prompt: string, play: Play}[]}} */
const { variant, steps } = pageData("start");
const first = await firstDeal("lesson/");

class GuidedTable extends Table {
  /** How many steps are done. Read from the game, so a step that was refused comes again. */
  get done() {
    return this.view.seq + this.session.state.saved.queue.length - first.seq;
  }

  /** @param {Action | {type: "redo"}} action */
  objection(action) {
    const wanted = steps[this.done]?.play;
    const isPlay = action.type === "move" || action.type === "deal";
    // The table itself explains a play that the rules forbid.
    if (isPlay && (isSamePlay(action, wanted) || refusal(this.tables, this.view, action)))
      return "";
    return wanted
      ? gettext("That is allowed too, but follow the glow for now.")
      : gettext("The lesson is over.");
  }
}

const table = new GuidedTable(variant, first);
let shown = -1;

// A tap on the glowing card makes the lesson's move, which need not be the one that is best.
const sendOff = table.hand.sendOff.bind(table.hand);
table.hand.sendOff = (held) => {
  const play = steps[table.done]?.play;
  if (play?.type === "move" && play.from === held.pile && play.count === held.count)
    table.act(play);
  else sendOff(held);
};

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
    step
      ? gettext("%(number)s of %(total)s: %(title)s", {
          number: shown + 1,
          total: steps.length,
          title: step.title,
        })
      : gettext("That’s Spider"),
  );
  setText(
    "lesson-prompt",
    step?.prompt ??
      ngettext(
        "Finish %(count)s run to win. Hint and Undo are there if you get stuck.",
        "Finish %(count)s runs to win. Hint and Undo are there if you get stuck.",
        variant.runs,
      ),
  );
  setText("lesson-pointer", pointer);
  setText("lesson-keys", keys);
  setText("lesson-leave", step ? gettext("Skip") : gettext("Play Spider"));
  byId("lesson-leave").classList.toggle("primary", !step);
  announce(instructions());
  if (!step) byId("lesson-leave").focus();
}

function glow() {
  const play = steps[table.done]?.play;
  if (play && !table.hand.held) table.marks.pointOut(play);
}

/** The step for a screen reader, which cannot see the glow. */
function instructions() {
  const play = steps[table.done]?.play;
  const [title, prompt, keys] = ["title", "prompt", "keys"].map(
    (part) => byId(`lesson-${part}`).textContent,
  );
  const move =
    play?.type === "move" &&
    gettext("Move %(cards)s from %(from)s to %(to)s.", namesIn(table.piles, play));
  return sentences(withFullStop(title), prompt, move, keys);
}

/**
 * By pointer, and by keyboard.
 * @param {Play} play
 */
function howTo(play) {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (play.type === "deal")
    return [
      isTouch ? gettext("Just tap the glowing stock.") : gettext("Just click the glowing stock."),
      gettext("Keys: D."),
    ];
  const [from, to] = [play.from, play.to].map((column) => (Number(column.slice(1)) + 1) % 10);
  const keys = gettext("Keys: %(from)s, then %(to)s.", { from, to });
  if (prefers("one_tap"))
    return [
      isTouch
        ? gettext("Tap the highest glowing card, and it moves by itself.")
        : gettext("Click the highest glowing card, and it moves by itself."),
      keys,
    ];
  if (play.count > 1)
    return [
      isTouch
        ? gettext("Drag the highest card, or tap it and then its new place.")
        : gettext("Drag the highest card, or click it and then its new place."),
      keys,
    ];
  return [
    isTouch
      ? gettext("Drag the card, or tap it and then its new place.")
      : gettext("Drag the card, or click it and then its new place."),
    keys,
  ];
}
