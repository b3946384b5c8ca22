/** A goal reached: what it earned, how the day stands, and the way to the next quest. */

import { call } from "../lib/api.js";
import { all, byId, closeDialogs, dialog, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { showHighlights } from "../table/result.js";

/** @import {Table} from "../board/table.js" */

/** @typedef {{number: number, name: string, text: string, done: boolean}} Quest */

/**
 * The dialog does without whatever the server does not say.
 * @param {Table} table
 * @param {{day: string, number: number}} quest
 */
export async function showResult(table, { day, number }) {
  const { id, coached } = table.view;
  const [standing, told] = await Promise.all([
    call("GET", `quests/${day}/`),
    call("GET", `games/${id}/highlights/`),
    table.celebrated,
  ]);
  if (table.view.id !== id) return;
  byId("result-helped").hidden = !coached;
  showHighlights(told.body.highlights ?? []);
  if (standing.ok) {
    showDay(standing.body.quests, day, number);
    for (const medal of all("#result .medal")) {
      medal.dataset.grade = standing.body.month.badge ?? "";
      medal.hidden = !standing.body.month.badge;
    }
  }
  closeDialogs();
  dialog("result").showModal();
  byId("over").hidden = false;
}

/**
 * @param {Quest[]} quests
 * @param {string} day
 * @param {number} number
 */
function showDay(quests, day, number) {
  const done = quests.filter((quest) => quest.done).length;
  all("#result-pips > *").forEach((pip, at) => pip.classList.toggle("done", quests[at].done));
  byId("result-pips").ariaLabel = gettext("Quests done: %(done)s of %(total)s", {
    done,
    total: quests.length,
  });
  const next = [...quests.slice(number), ...quests].find((quest) => !quest.done);
  setText("result-title", next ? gettext("Quest done!") : gettext("All five are done!"));
  setText(
    "result-next",
    next ? gettext("Next: %(text)s (%(game)s)", { game: next.name, text: next.text }) : "",
  );
  for (const link of all(".next-quest")) {
    link.hidden = !next;
    if (next) link.setAttribute("href", `/quests/${day}/${next.number}/`);
  }
  byId("result-today").classList.toggle("primary", !next);
}
