/** Keeps a game's state in local storage, through reloads and between tabs. */

/** @import {Saved} from "./state.js" */

/**
 * `successor` is the game that replaced it, and `at` is when it was stored.
 * @typedef {Saved & {successor?: string, at?: number}} Stored
 */

const PREFIX = "spinneret.game.";
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/**
 * @param {string} id
 * @returns {Stored | null}
 */
export function load(id) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Stored} stored */
export function save(stored) {
  try {
    localStorage.setItem(
      PREFIX + stored.confirmed.id,
      JSON.stringify({ ...stored, at: Date.now() }),
    );
  } catch {
    // Storage may be full or forbidden. The server still has every move that reached it.
  }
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

/** Drops every game, for a player who is leaving this device. */
export function clear() {
  for (const id of ids()) localStorage.removeItem(PREFIX + id);
}

/** The games that have actions for which the server has not answered. */
export function unsent() {
  return ids().flatMap((id) => {
    const stored = load(id);
    return stored?.queue?.length ? [stored] : [];
  });
}

function ids() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    // Storage may be forbidden.
    return [];
  }
}
