/** The offline games on this device, and whose they are. */

import { currentAccount, read, write } from "../../lib/device.js";
import { OFFLINE, RECEIPT, ids } from "../../board/storage.js";

/** @import {Receipt, SavedGame} from "./types.js" */

/**
 * A guest's games are those of whoever is here, since signing in takes them along.
 * @param {SavedGame} game
 */
export function isOwn({ account }) {
  return account === null || account === currentAccount();
}

/**
 * Whether a card was moved. Any other game is not worth keeping.
 * @param {SavedGame} game
 */
export function isPlayed({ log }) {
  return log.length > 0 && log[0].type !== "resign";
}

/**
 * @param {string} id
 * @returns {SavedGame | null}
 */
export function loadGame(id) {
  return read(OFFLINE + id);
}

/** Everybody's, the last played first. */
export function savedGames() {
  const games = ids(OFFLINE).flatMap((id) => loadGame(id) ?? []);
  return games.sort((a, b) => b.played_at.localeCompare(a.played_at));
}

/** The player's unfinished games, the last played first. */
export function openGames() {
  return savedGames().filter((game) => isOwn(game) && !game.is_over);
}

/** The player's games that have moves which the server lacks. */
export function unsentGames() {
  const isUnsent = (/** @type {SavedGame} */ game) => loadReceipt(game.id).seq < game.log.length;
  return savedGames().filter((game) => isOwn(game) && isPlayed(game) && isUnsent(game));
}

/**
 * Says whether it could be saved.
 * @param {SavedGame} game
 */
export function saveGame(game) {
  return write(OFFLINE + game.id, game);
}

/**
 * @param {string} id
 * @returns {Receipt}
 */
export function loadReceipt(id) {
  return read(RECEIPT + id) ?? { id, seq: 0 };
}

/**
 * @param {string} id
 * @param {Receipt} receipt
 */
export function saveReceipt(id, receipt) {
  write(RECEIPT + id, receipt);
}
