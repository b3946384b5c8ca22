/** Keeps a game's state in local storage, through reloads and between tabs. */

/** @import {Saved} from "./state.js" */

/** @typedef {Saved & {successor?: string}} Stored `successor` is the game that replaced it. */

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
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
      const { confirmed, at } = JSON.parse(localStorage[key]);
      if (confirmed.status !== "playing" || Date.now() - at > KEPT_MS) localStorage.removeItem(key);
    }
  } catch {
    // As for `save`.
  }
}
