/** In a rated game's result: how the computers fared on the same cards, and the rating's change. */

import { backOff, call, isRetryable } from "../lib/api.js";
import { all, append, byId } from "../lib/dom.js";
import { gettext, numeral } from "../lib/i18n.js";
import { share } from "../lib/share.js";

/** @import {Table} from "../board/table.js" */
/** @import {Snapshot} from "../board/types.js" */

/**
 * @typedef {object} Rival
 * @property {string} title
 * @property {string} level
 * @property {string} face
 * @property {number} rating
 * @property {string} text
 * @property {"won" | "lost" | "draw"} result The player's.
 * @property {string} replay
 *
 * @typedef {object} Report As `GET games/{id}/rivals/` gives it.
 * @property {Rival[]} rivals
 * @property {{progress: number, turned_up: number}} you
 * @property {{before: number, after: number}} rating
 * @property {{text: string, boast: string}} [feat]
 * @property {string | null} note
 */

const NOT_YET = 202;
const RESULTS = {
  won: gettext("You did better"),
  lost: gettext("You did worse"),
  draw: gettext("You drew"),
};

// Linked from here, so that a first visit does not pay for it.
Object.assign(append("link", "", document.head), {
  rel: "stylesheet",
  href: byId("result-rivals").dataset.styles,
});

/**
 * Asks until the computers have played, or the table has gone on to another game.
 * @param {Table} table
 */
export async function showRivals(table) {
  const { id } = table.view;
  const panel = byId("result-rivals");
  for (let tries = 2; ; tries += 1) {
    const reply = await call("GET", `games/${id}/rivals/`);
    if (table.view.id !== id) return;
    if (reply.ok && reply.status !== NOT_YET) return draw(panel, reply.body, table.view);
    if (panel.textContent !== reply.body.detail) {
      panel.replaceChildren();
      append("p", "fine-print", panel, reply.body.detail);
    }
    if (!reply.ok && !isRetryable(reply)) return;
    await backOff(reply, tries);
  }
}

/**
 * @param {HTMLElement} panel
 * @param {Report} report
 * @param {Snapshot} game
 */
function draw(panel, { rivals, you, rating, feat, note }, { id, status, variant }) {
  panel.replaceChildren();
  if (feat) {
    append("strong", "", append("p", "feat", panel), feat.text);
    const url = `${location.origin}/games/${id}/same-deal/`;
    byId("play-again").hidden = true;
    for (const button of all("#share-result")) {
      button.hidden = false;
      button.onclick = () => share(button, { text: feat.boast, url });
    }
  }
  const change = rating.after - rating.before;
  const line = append("p", "rating-change", panel);
  append("a", "", line, gettext("Your rating")).href = `/leaderboards/${variant}/form/`;
  line.append(" ");
  append("b", "", line, numeral(rating.after));
  line.append(" ");
  const sign = change > 0 ? "+" : change < 0 ? "−" : "±";
  append("span", change > 0 ? "verdict won" : "verdict", line, sign + numeral(Math.abs(change)));
  if (status !== "won") {
    append(
      "small",
      "",
      line,
      gettext("Cards cleared: %(progress)s. Turned up: %(turned_up)s.", you),
    );
  }
  const list = append("ul", "rivals", panel);
  for (const rival of rivals) drawRival(append("li", "", list), rival);
  if (note) append("p", "fine-print", panel, note);
}

/**
 * @param {HTMLElement} row
 * @param {Rival} rival
 */
function drawRival(row, { title, level, face, rating, text, result, replay }) {
  Object.assign(append("img", "face", row), { src: face, alt: "" });
  const link = append("a", "", row, title);
  link.href = replay;
  link.title = [`${level}, ${numeral(rating)}`, gettext("Watch its game")].join(" · ");
  append("span", `verdict ${result}`, row, RESULTS[result]);
  append("small", "", row, text);
}
