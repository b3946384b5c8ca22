/** The summary of a finished game. */

import { call } from "../lib/api.js";
import { all, byId, setText } from "../lib/dom.js";
import { clockTime, moveCount } from "../lib/format.js";
import { andList, gettext, ngettext, sentences } from "../lib/i18n.js";
import { share } from "../lib/share.js";
import { showHighlights, showResult } from "../table/result.js";

/** @import {Table} from "../board/table.js" */
/** @import {Snapshot} from "../board/types.js" */

/** @param {Table} table */
export function showFullResult(table) {
  const { view } = table;
  const isWorthSharing = view.status === "won" || view.day !== null;
  setText("result-text", outcome(table));
  setText("result-note", notes(view));
  setText("result-par", view.par ?? "");
  for (const figure of all(".result-par")) figure.hidden = view.par === null;
  for (const invitation of all("#result-invitation"))
    invitation.hidden = !(view.ranked && (isWorthSharing || view.strict));
  for (const button of all("#play-again")) button.hidden = isWorthSharing;
  for (const button of all("#share-result")) {
    button.hidden = !isWorthSharing;
    button.onclick = () =>
      view.day ? share(button, dailyResult(table)) : location.assign(sharedPage(view));
  }
  byId("result-rivals").replaceChildren();
  if (view.strict) import("./rivals.js").then(({ showRivals }) => showRivals(table));
  fetchHighlights(table);
  showResult(table);
}

/** @param {Snapshot} game */
const sharedPage = ({ id }) => `${location.origin}/games/${id}/same-deal/`;

/**
 * What the result means to this player. The dialog does not wait for it, and does without.
 * @param {Table} table
 */
async function fetchHighlights(table) {
  const { view } = table;
  showHighlights([]);
  const { ok, body } = await call("GET", `games/${view.id}/highlights/`);
  if (!ok || table.view.id !== view.id) return;
  showHighlights(body.highlights);
  setText("result-note", notes(view, body.highlights[0]?.code === "streak"));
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
    return gettext("%(game)s, %(progress)s.", {
      game,
      progress: shape.words.progress(variant, view).phrase,
    });
  if (view.strict) return gettext("%(game)s, in a rated game.", { game });
  const help = [];
  if (undos)
    // Translators: an item of the list in "%(game)s, with %(help)s."
    help.push(ngettext("%(count)s undo", "%(count)s undos", undos));
  if (hints)
    // Translators: an item of the list in "%(game)s, with %(help)s."
    help.push(ngettext("%(count)s hint", "%(count)s hints", hints));
  // Translators: an item of the list in "%(game)s, with %(help)s."
  if (coached) help.push(gettext("the coach’s help"));
  if (!help.length) return gettext("%(game)s, with no undo or hint.", { game });
  return gettext("%(game)s, with %(help)s.", { game, help: andList(help) });
}

/**
 * What the player may not expect of this result.
 * @param {Snapshot} game
 * @param {boolean} [isStreakTold]
 */
function notes({ unranked_because, ending, kind, keeps_streak }, isStreakTold) {
  if (unranked_because === "struck")
    return gettext("A moderator took this result off the leaderboards.");
  return sentences(
    ending ?? "",
    unranked_because === "too_fast" &&
      gettext("This was faster than a person can play, so it is not on the leaderboards."),
    keeps_streak && !isStreakTold && gettext("This keeps your daily streak."),
    kind === "daily" &&
      !keeps_streak &&
      gettext("You stopped early, so this does not keep your streak."),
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
  const heading = gettext("%(site)s, %(day)s: %(game)s", {
    site: document.documentElement.dataset.site ?? "",
    day: view.day ?? "",
    game: variant.name,
  });
  return {
    text: [heading, runs, [...figures, ...marks].filter(Boolean).join(" · ")].join("\n"),
    url: sharedPage(view),
  };
}
