/** Sends this device's offline games, and the settings that were changed meanwhile, to the server. */

import { backOff, call, isRetryable } from "../../lib/api.js";
import { currentAccount } from "../../lib/device.js";
import { sendUnsentChoices } from "../../lib/preferences.js";
import { dropOffline } from "../../board/storage.js";
import { reportRefused, reportSaved, reportUnsent, reportWaiting } from "./report.js";
import * as saved from "./saved.js";

/** @import {Reply} from "../../lib/api.js" */
/** @import {SavedGame} from "./types.js" */

const MOST_IN_A_REQUEST = 100;
/** These share the limit on actions, so some of each minute is left for the game on the table. */
const MOST_IN_A_MINUTE = 2000;

/** What this page has sent, and when. @type {{at: number, actions: number}[]} */
const sent = [];
let latest = Promise.resolve();

/**
 * Resolves once the server has answered for every game that is this player's.
 * @param {string[]} [only] The ids of the games to send, if not all.
 */
export function uploadGames(only) {
  latest = latest.then(async () => {
    /** @type {Set<string>} */
    const uploaded = new Set();
    for (let failures = 1; ; failures += 1) {
      // One tab at a time, or two with no session would each become a guest.
      const trouble = await navigator.locks.request("spinneret.upload", () =>
        uploadEach(uploaded, only),
      );
      if (!trouble) break;
      reportUnsent();
      await backOff(trouble, failures);
    }
    if (uploaded.size) reportSaved(uploaded.size);
  });
  return latest;
}

/**
 * Gives the reply that stopped it, if trying again may help.
 * @param {Set<string>} uploaded Collects the games of which the server took something.
 * @param {string[]} [only]
 */
async function uploadEach(uploaded, only) {
  const account = currentAccount();
  // A guest who has signed in has given their games to that account, and to no later one.
  for (const game of saved.savedGames())
    if (account && game.account === null) saved.saveGame({ ...game, account });
  for (const game of saved.savedGames().reverse()) {
    if (only && !only.includes(game.id)) continue;
    if (!saved.isPlayed(game)) {
      if (game.is_over) dropOffline(game.id);
    } else if (saved.isOwn(game)) {
      const reply = await upload(game);
      if (!reply) continue;
      if (isRetryable(reply) || [401, 403].includes(reply.status)) return reply;
      if (reply.ok) uploaded.add(game.id);
      else if (reply.body.code === "other_account") reportWaiting(game);
      else reportRefused(game, reply.body.detail);
    } else if (saved.loadReceipt(game.id).seq < game.log.length) {
      reportWaiting(game);
    }
  }
  const reply = await sendUnsentChoices();
  return reply && isRetryable(reply) ? reply : null;
}

/**
 * Sends what the server lacks of one game, and gives its last reply.
 * @param {SavedGame} game
 */
async function upload(game) {
  const { variant, deck, log, hints, dealt_at } = game;
  const account = game.account ?? undefined;
  let { id, seq } = saved.loadReceipt(game.id);
  /** @type {Reply | null} */
  let reply = null;
  while (seq < log.length) {
    const actions = log.slice(seq, seq + MOST_IN_A_REQUEST);
    await keepPace(actions.length);
    const body = { id, account, variant, deck, seq, actions, hints, dealt_at };
    reply = await call("POST", "offline-games/", body);
    if (reply.ok) seq += actions.length;
    else if (reply.body.code === "moves_missing") seq = 0;
    // It was played on in two places, so this line becomes a game of its own.
    else if (["diverged", "id_taken"].includes(reply.body.code))
      [id, seq] = [crypto.randomUUID(), 0];
    else return reply;
    saved.saveReceipt(game.id, { id, seq });
  }
  // An unfinished game stays, to be played on here, unless it has gone further on the server.
  const isBehind = reply && reply.body.seq > (saved.loadGame(game.id)?.log.length ?? 0);
  if (game.is_over || isBehind) dropOffline(game.id);
  return reply;
}

/** @param {number} actions How many are about to be sent. */
async function keepPace(actions) {
  const recent = () => sent.filter(({ at }) => performance.now() - at < 60_000);
  while (recent().reduce((sum, each) => sum + each.actions, actions) > MOST_IN_A_MINUTE)
    await new Promise((later) => setTimeout(later, 1000));
  sent.push({ at: performance.now(), actions });
}
