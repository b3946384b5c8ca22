/** Keeps a game's state in local storage, through reloads and between tabs. */

import { read, write } from "../lib/device.js";

/** @import {Saved} from "./state.js" */

/**
 * `successor` is the game that replaced it, and `at` is when it was stored.
 * @typedef {Saved & {successor?: string, at?: number}} Stored
 */

const PREFIX = "spinneret.game.";
/** The keys of a game that was played offline, and of how much of it the server has. */
export const OFFLINE = "spinneret.offline.";
export const RECEIPT = "spinneret.receipt.";
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/**
 * @param {string} id
 * @returns {Stored | null}
 */
export function load(id) {
  return read(PREFIX + id);
}

/**
 * If storage is full or forbidden, the server still has every move that reached it.
 * @param {Stored} stored
 */
export function save(stored) {
  // An offline game that goes on at the server's table has left the offline one.
  offlineCopies(stored.confirmed.id).forEach(dropOfflineIfUploaded);
  write(PREFIX + stored.confirmed.id, { ...stored, at: Date.now() });
}

/**
 * Calls back whenever another tab saves this game.
 * @param {string} id
 * @param {(stored: Stored) => void} listener
 * @param {AbortSignal} signal
 */
export function watch(id, listener, signal) {
  addEventListener(
    "storage",
    ({ key, newValue }) => key === PREFIX + id && newValue && listener(JSON.parse(newValue)),
    { signal },
  );
}

/** Drops what is kept of finished games, and of any untouched for a month. */
export function prune() {
  for (const id of ids()) {
    const stored = load(id);
    if (stored?.confirmed?.status !== "playing" || Date.now() - (stored.at ?? 0) > KEPT_MS)
      localStorage.removeItem(PREFIX + id);
  }
}

/**
 * Drops every game, for a player who is leaving this device. An offline game that the server lacks
 * waits for its player's return.
 */
export function clear() {
  for (const id of ids()) localStorage.removeItem(PREFIX + id);
  ids(OFFLINE).forEach(dropOfflineIfUploaded);
}

/**
 * The offline games that were uploaded as this game. One that has forked has another id here.
 * @param {string} id
 */
export function offlineCopies(id) {
  return ids(OFFLINE).filter((each) => (read(RECEIPT + each)?.id ?? each) === id);
}

/** @param {string} id */
export function dropOffline(id) {
  for (const prefix of [OFFLINE, RECEIPT]) localStorage.removeItem(prefix + id);
}

/** @param {string} id */
function dropOfflineIfUploaded(id) {
  const game = read(OFFLINE + id);
  if (game && game.log.length <= (read(RECEIPT + id)?.seq ?? 0)) dropOffline(id);
}

/** The games that have actions for which the server has not answered. */
export function unsent() {
  return ids().flatMap((id) => {
    const stored = load(id);
    return stored?.queue?.length ? [stored] : [];
  });
}

export function ids(prefix = PREFIX) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    // Storage may be forbidden.
    return [];
  }
}
