/** The summary of a finished game. */

import { all, byId, closeDialogs, dialog, setText } from "../lib/dom.js";
import { clockTime, plural } from "../lib/format.js";
import { share } from "../lib/share.js";
import { glideTime } from "../board/animate.js";
import { progress } from "../board/words.js";

/** @import {Table} from "../board/table.js" */
/** @import {Snapshot} from "../board/types.js" */

/** How long the celebration has the table to itself. */
const CELEBRATION_MS = 1100;

/** @param {Table} table */
export function showResult(table) {
  const { view, variant } = table;
  const isWon = view.status === "won";
  const help = [
    view.undos && plural(view.undos, "undo"),
    view.hints && plural(view.hints, "hint"),
    view.coached && "the coach’s help",
  ].filter(Boolean);
  const how = isWon
    ? `with ${help.join(" and ") || "no undo or hint"}`
    : progress(variant, view).phrase;
  setText("result-title", isWon ? "You won!" : "Game over");
  setText("result-text", `${variant.name}, ${how}.`);
  setText("result-note", notes(view).join(" "));
  setText("result-score", view.score);
  setText("result-moves", view.moves);
  setText("result-time", clockTime(view.seconds));
  setText("result-par", view.par ?? "");
  for (const figure of all(".result-par")) figure.hidden = view.par === null;
  byId("result-review").hidden = isWon || view.seq < 2;
  for (const invitation of all("#result-invitation")) invitation.hidden = !view.ranked;
  for (const button of all("#share-result"))
    button.onclick = () => share(button, dailyResult(table));

  setTimeout(
    () => {
      if (table.view.id !== view.id) return;
      closeDialogs();
      dialog("result").showModal();
      byId("over").hidden = false;
    },
    isWon && glideTime() ? CELEBRATION_MS : 0,
  );
}

/**
 * What the player may not expect of this result.
 * @param {Snapshot} game
 */
function notes({ unranked_because, kind, keeps_streak }) {
  return [
    unranked_because === "too_fast" && "Not ranked: faster than a person can play.",
    keeps_streak && "This keeps your daily streak.",
    kind === "daily" && !keeps_streak && "It was not played out, so it does not keep your streak.",
  ].filter(Boolean);
}

/**
 * A result that gives no card away.
 * @param {Table} table
 */
function dailyResult({ view, variant }) {
  const runs = "🟩".repeat(view.runs) + "⬜".repeat(variant.runs - view.runs);
  const figures = [`${view.score} points`, plural(view.moves, "move"), clockTime(view.seconds)];
  const isUnaided = !(view.undos || view.hints || view.coached);
  const marks = [isUnaided && "no undo or hint", !view.ranked && "practice"];
  return {
    text: `Spinneret, ${view.day}: ${variant.name}\n${runs}\n${[...figures, ...marks].filter(Boolean).join(" · ")}`,
    url: `${location.origin}/games/${view.id}/same-deal/`,
  };
}
