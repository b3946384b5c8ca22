/** Brings the server's table up to date with a game that has gone on at the offline one. */

import { backOff, call, isRetryable } from "../../lib/api.js";
import { gettext } from "../../lib/i18n.js";
import { offlineCopies } from "../../board/storage.js";
import { showConnection } from "../../board/voice.js";
import { isOwn, loadGame, loadReceipt } from "./saved.js";
import { uploadGames } from "./upload.js";

/** @import {Session} from "../../board/session.js" */
/** @import {Snapshot} from "../../board/types.js" */

const SAVING = gettext("Saving the moves that you made offline…");

/**
 * The game to lay out in place of the one that the page was served with.
 * @param {Snapshot} served
 * @returns {Promise<Snapshot>}
 */
export async function beforePlay(served) {
  if (!isBehind(served)) return served;
  const game = await caughtUp(served);
  if (game.status === "playing" || location.pathname.includes(game.id)) return game;
  // It ended offline, so this address stands for another game: perhaps the one dealt after it.
  await uploadGames();
  location.reload();
  return new Promise(() => {});
}

/**
 * Holds a table whose game has gone on offline in another window, until it has those moves.
 * @param {Session} session
 */
export async function duringPlay(session) {
  const { confirmed } = session.state.saved;
  if (session.refusal || !isBehind(confirmed)) return;
  session.refusal = { code: "uploading", text: SAVING };
  // Not at every move in that window, since each upload counts against the limit on new games.
  if (!document.hasFocus())
    await new Promise((resolve) => addEventListener("focus", resolve, { once: true }));
  session.refresh(await caughtUp(confirmed));
  session.refusal = null;
  // More moves may have been made there meanwhile.
  if (session.state.saved.confirmed.seq > confirmed.seq) await duringPlay(session);
}

/** @param {Snapshot} snapshot */
function isBehind({ id, seq }) {
  const copies = offlineCopies(id).flatMap((each) => loadGame(each) ?? []);
  return copies.some(
    (game) => isOwn(game) && game.log.length > Math.min(seq, loadReceipt(game.id).seq),
  );
}

/**
 * Waits for as long as the server does not answer: a move made meanwhile would fork the game.
 * @param {Snapshot} snapshot
 * @returns {Promise<Snapshot>}
 */
async function caughtUp(snapshot) {
  showConnection(SAVING);
  await uploadGames(offlineCopies(snapshot.id));
  for (let failures = 1; ; failures += 1) {
    const reply = await call("GET", `games/${snapshot.id}/`);
    if (!isRetryable(reply)) {
      showConnection(null);
      return reply.ok ? reply.body : snapshot;
    }
    await backOff(reply, failures);
  }
}
