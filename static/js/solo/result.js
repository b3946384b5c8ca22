/** The summary of a finished game. */

import { call } from "../lib/api.js";
import { all, append, byId, setText } from "../lib/dom.js";
import { clockTime, moveCount } from "../lib/format.js";
import { andList, fill, gettext, ngettext, sentences } from "../lib/i18n.js";
import { share } from "../lib/share.js";
import { showResult } from "../table/result.js";

/** @import {Table} from "../board/table.js" */
/** @import {Snapshot} from "../board/types.js" */

/** @param {Table} table */
export function showFullResult(table) {
  const { view } = table;
  const isWon = view.status === "won";
  setText("result-text", outcome(table));
  setText("result-note", notes(view));
  setText("result-par", view.par ?? "");
  for (const figure of all(".result-par")) figure.hidden = view.par === null;
  for (const link of all("#result-review")) link.hidden = isWon || view.seq < 2;
  for (const link of all("#result-analysis")) link.hidden = view.seq < 2;
  for (const link of all("#result-scores")) link.hidden = Boolean(view.strict);
  for (const link of all("#result-form")) link.hidden = !view.strict;
  for (const invitation of all("#result-invitation")) invitation.hidden = !view.ranked;
  for (const button of all("#share-result"))
    button.onclick = () => share(button, dailyResult(table));
  byId("result-rivals").replaceChildren();
  if (view.strict) import("./rivals.js").then(({ showRivals }) => showRivals(table));
  showHighlights(table);
  showResult(table);
}

/**
 * What the result means to this player. The dialog does not wait for it, and does without.
 * @param {Table} table
 */
async function showHighlights(table) {
  const { id } = table.view;
  const list = byId("result-highlights");
  list.replaceChildren();
  const { ok, body } = await call("GET", `games/${id}/highlights/`);
  if (!ok) return;
  for (const figure of all("#streak")) {
    setText("streak", body.daily_streak);
    figure.parentElement?.toggleAttribute("hidden", !body.daily_streak);
  }
  if (table.view.id !== id) return;
  for (const { text, url } of body.highlights) {
    const item = append("li", "", list);
    const words = url ? Object.assign(append("a", "", item), { href: url }) : item;
    words.textContent = text;
  }
}

/**
 * How a game was won, or how far it got.
 * @param {Table} table
 */
function outcome({ variant, shape, view }) {
  const { status, undos, hints, coached } = view;
  const game = variant.name;
  if (status !== "won")
    // Translators: such as "Spider, 2 of 8 runs."
    return fill(gettext("%(game)s, %(progress)s."), {
      game,
      progress: shape.words.progress(variant, view).phrase,
    });
  if (view.strict) return fill(gettext("%(game)s, in a rated game."), { game });
  const help = [];
  if (undos)
    // Translators: an item of the list in "%(game)s, with %(help)s."
    help.push(ngettext("%(count)s undo", "%(count)s undos", undos));
  if (hints)
    // Translators: an item of the list in "%(game)s, with %(help)s."
    help.push(ngettext("%(count)s hint", "%(count)s hints", hints));
  // Translators: an item of the list in "%(game)s, with %(help)s."
  if (coached) help.push(gettext("the coach’s help"));
  if (!help.length) return fill(gettext("%(game)s, with no undo or hint."), { game });
  return fill(gettext("%(game)s, with %(help)s."), { game, help: andList(help) });
}

/**
 * What the player may not expect of this result.
 * @param {Snapshot} game
 */
function notes({ unranked_because, ending, kind, keeps_streak }) {
  if (unranked_because === "struck") return gettext("Not ranked: a moderator struck this result.");
  return sentences(
    ending ?? "",
    unranked_because === "too_fast" && gettext("Not ranked: faster than a person can play."),
    keeps_streak && gettext("This keeps your daily streak."),
    kind === "daily" &&
      !keeps_streak &&
      gettext("It was not played out, so it does not keep your streak."),
  );
}

/**
 * A result that gives no card away.
 * @param {Table} table
 */
function dailyResult({ view, variant }) {
  const runs = "🟩".repeat(view.runs) + "⬜".repeat(variant.runs - view.runs);
  const figures = [
    ngettext("%(count)s point", "%(count)s points", view.score),
    moveCount(view.moves),
    clockTime(view.seconds),
  ];
  const isUnaided = !(view.undos || view.hints || view.coached);
  const marks = [isUnaided && gettext("no undo or hint"), !view.ranked && gettext("practice")];
  const heading = fill(gettext("%(site)s, %(day)s: %(game)s"), {
    site: document.documentElement.dataset.site ?? "",
    day: view.day ?? "",
    game: variant.name,
  });
  return {
    text: [heading, runs, [...figures, ...marks].filter(Boolean).join(" · ")].join("\n"),
    url: `${location.origin}/games/${view.id}/same-deal/`,
  };
}
