/** The duel's room: the board, the race, and the result. */

import { TIMEOUT_MS, call } from "../lib/api.js";
import { byId, closeDialogs, dialog, onClick, pageData, setText } from "../lib/dom.js";
import { gettext, sentences } from "../lib/i18n.js";
import { loadShape } from "../board/shapes.js";
import { announce, notify } from "../board/voice.js";
import { Feed } from "./feed.js";
import { quote, showPlayers } from "./scoreboard.js";
import { announcePending } from "../site/inbox/tabs.js";
import { TimedTable } from "../table/timed.js";

/** @import {Snapshot, Variant} from "../board/types.js" */
/** @import {Duel} from "./types.js" */

const TITLES = { won: gettext("You won!"), lost: gettext("You lost"), draw: gettext("A draw") };
/** If the socket has said nothing this long after a moment was due, the server is asked. */
const OVERDUE_MS = 700;
const RETRY_MS = 3000;
/** For a look at the table as a recording ends, before its page takes over. */
const LINGER_MS = 1500;

/** @type {{variant: Variant, game: Snapshot, duel: Duel}} */
const start = pageData("start");
await loadShape(start.variant.tables);
const feed = new Feed(start.duel, update);
const table = new TimedTable(start.variant, start.game, feed);
let lastAsked = 0;

table.addEventListener("finish", () => feed.ask());

onClick("say", (phrase) => {
  feed.socket.send({ type: "say", phrase });
  dialog("phrases").close();
});
onClick("ask", async (route) => {
  // Its page gives the terms, and starts no clock unasked.
  if (route === "rematch" && feed.latest.recorded && feed.latest.next)
    return location.assign(`/duels/${feed.latest.next}/`);
  const reply = await call("POST", `duels/${feed.latest.code}/${route}/`);
  if (reply.ok && reply.body.code !== feed.latest.code)
    location.assign(`/duels/${reply.body.code}/`);
  else if (reply.ok) feed.take(reply.body);
  else if (dialog("result").open) setText("rematch-news", reply.body.detail);
  else notify(reply.body.detail);
});

announcePending();
setInterval(askIfOverdue, 100);
update(start.duel, { ...start.duel, status: "waiting" });

function askIfOverdue() {
  const { latest: duel, now } = feed;
  if (!["countdown", "playing"].includes(duel.status)) return;
  const due = Date.parse(duel.status === "countdown" ? duel.starts_at : duel.ends_at);
  if (now > Math.max(due, lastAsked) + OVERDUE_MS) {
    lastAsked = now;
    feed.ask();
  }
}

/**
 * @param {Duel} duel
 * @param {Duel} before
 */
function update(duel, before) {
  if (duel.status === "cancelled") return location.reload();
  // Someone who is only looking back at an old duel is not taken on to its rematch.
  if (duel.next && !before.next && !duel.recorded) return location.assign(`/duels/${duel.next}/`);
  showPlayers(duel, before);
  showRematch(duel);
  if (duel.status === before.status) return;
  if (duel.recorded) showRecorded(duel);
  else if (duel.status === "countdown")
    announce(
      gettext("Your duel with %(name)s is about to start.", { name: duel.opponent.name ?? "" }),
    );
  if (duel.status === "finished") showResult(duel);
}

/** @param {Duel} duel */
function showRecorded({ status, plays_first, accepted }) {
  const note = byId("recorded-note");
  note.hidden = status !== "countdown";
  if (!note.hidden) announce(note.innerText);
  const isHalfOver = status === "waiting" || (plays_first && accepted && status !== "finished");
  if (isHalfOver) setTimeout(() => location.reload(), LINGER_MS);
}

/** @param {Duel} duel */
async function showResult({ code, result }) {
  byId("resign").hidden = byId("stuck").hidden = true;
  byId("show-result").hidden = false;
  setText("result-title", result ? TITLES[result] : gettext("No result"));
  await showSummary(code);
  closeDialogs();
  dialog("result").showModal();
  // Not on a button: a player at the keyboard may still be pressing Enter for a move.
  dialog("result").focus();
}

/**
 * Resolves after one try, and goes on trying if the server was in trouble.
 * @param {string} code
 */
async function showSummary(code) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const summary = await fetch(`/duels/${code}/summary/`, { signal }).catch(() => null);
  // The server has escaped everything in it that a player wrote.
  if (summary?.ok) byId("summary").innerHTML = await summary.text();
  else if (!summary || summary.status >= 500) setTimeout(() => showSummary(code), RETRY_MS);
}

/** @param {Duel} duel */
function showRematch({ you, opponent, next, result, recorded }) {
  const ask = result ? gettext("Rematch") : gettext("Play it again");
  const offered = opponent.wants_rematch && !next;
  const waiting = you.wants_rematch && !next;
  setText(
    "rematch",
    next ? gettext("Go to the rematch") : offered ? gettext("Accept rematch") : ask,
  );
  byId("rematch").ariaDisabled = String(waiting);
  const name = opponent.name ?? "";
  const news = sentences(
    offered && gettext("%(name)s would like a rematch.", { name }),
    waiting && gettext("Waiting for %(name)s to accept.", { name }),
    !(opponent.connected || recorded) && gettext("%(name)s has left the room.", { name }),
    opponent.said && quote(opponent),
  );
  setText("rematch-news", news);
}
