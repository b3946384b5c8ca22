/** A position of a lesson, or a mistake dealt back: find a line as good as the expert's. */

import { byId, pageData, setText } from "../lib/dom.js";
import { gettext, sentences } from "../lib/i18n.js";
import { loadShape } from "../board/shapes.js";
import { sound } from "../board/sound.js";
import { announce, hush, notify } from "../board/voice.js";
import { withFullStop } from "../board/words.js";
import { describeGains, explain } from "../table/coach/reasons.js";
import { Answer } from "./answer.js";
import { BlindTable, lineTransport } from "./table.js";

/** @import {Piles, Play, Snapshot, Variant} from "../board/types.js" */
/** @import {Parameters} from "../table/coach/reasons.js" */

/**
 * @typedef {object} Outcome
 * @property {"solved" | "missed" | "gave_up"} result
 * @property {Piles} start
 * @property {Play[]} answer
 * @property {string} reason These three come only with a miss.
 * @property {Parameters} parameters
 * @property {Record<string, number>} gains
 */

/** @type {{variant: Variant, first: Snapshot, route: string, praise: string}} */
const { variant, first, route, praise } = pageData("start");
const [title, task] = wordsShown();
await loadShape(variant.tables);

const judging = () => setText("puzzle-words", gettext("The expert is looking…"));
const table = new BlindTable(variant, asGame(first), lineTransport(route, asGame, judging));
/** @type {Answer | undefined} */
let answer;

table.keyboard.keys.h = speak;
for (const key of ["u", "ctrl+z"])
  table.keyboard.keys[key] = () =>
    notify(gettext("There is no Undo here. You can start again instead."));
byId("give-up").onclick = () => table.act({ type: "resign" });
byId("try-again").onclick = byId("start-again").onclick = startAgain;
table.addEventListener("change", () => {
  byId("start-again").hidden = !table.isPlaying || !table.view.seq;
});
// After the table has finished with the last reply, and said what the move did.
table.addEventListener("finish", () => setTimeout(finish));
table.start();
show("playing", title, task);

function startAgain() {
  answer?.close();
  table.load(variant, asGame(first));
  show("playing", title, task);
  table.keyboard.buttons.focus(table.keyboard.buttons.cursor);
}

function finish() {
  const { outcome } = /** @type {Snapshot & {outcome: Outcome}} */ (table.view);
  hush();
  answer = new Answer(table, outcome);
  if (outcome.result === "solved") {
    sound("win");
    show("solved", gettext("Well played"), praise);
    byId("next-puzzle").focus();
    return;
  }
  if (outcome.result === "gave_up") {
    show("missed", title, gettext("Watch the expert’s line, and then try it yourself."));
    answer.play();
  } else {
    const why = explain(outcome.reason, outcome.parameters);
    show("missed", gettext("There is a better way"), sentences(why, describeGains(outcome.gains)));
  }
  byId("try-again").focus();
}

/**
 * @param {"playing" | "solved" | "missed"} state
 * @param {string} heading
 * @param {string} words
 */
function show(state, heading, words) {
  byId("puzzle").dataset.state = state;
  setText("puzzle-title", heading);
  setText("puzzle-words", words);
  byId("give-up").hidden = state !== "playing";
  byId("try-again").hidden = state !== "missed";
  byId("next-puzzle").hidden = state !== "solved";
  speak();
}

function speak() {
  const [heading, words] = wordsShown();
  announce(sentences(withFullStop(heading), words));
}

function wordsShown() {
  return ["puzzle-title", "puzzle-words"].map((id) => byId(id).textContent?.trim() ?? "");
}

/**
 * @param {Snapshot} snapshot
 * @returns {Snapshot}
 */
function asGame(snapshot) {
  return { ...snapshot, id: route, aids: false, can_undo: false, turnovers: 0 };
}
