/** The player's preferences, which the page holds as attributes of its root. */

import { call, isRetryable } from "./api.js";
import { currentAccount, read, write } from "./device.js";

/** @typedef {Record<string, string | boolean>} Choices */

const root = document.documentElement;

/** @param {string} name */
const attribute = (name) => `data-${name.replaceAll("_", "-")}`;

/** @param {string} name */
export function preference(name) {
  return root.getAttribute(attribute(name));
}

/** @param {string} name */
export function prefers(name) {
  return preference(name) === "true";
}

/** The bold deck is always in large print. */
export function prefersLargeFaces() {
  return prefers("large_print") || preference("deck") === "bold";
}

/** @type {Promise<unknown>} */
let lastSave = Promise.resolve();

/**
 * @param {string} name
 * @param {string | boolean} value
 */
export function apply(name, value) {
  root.setAttribute(attribute(name), String(value));
  document.dispatchEvent(new Event("preferences"));
}

/**
 * Applies a choice at once, and saves it after those that came before.
 * @param {string} name
 * @param {string | boolean} value
 */
export function choose(name, value) {
  apply(name, value);
  if (name in unsentChoices()) keepUntilSent(name, value);
  return save(() => ({ [name]: value }));
}

/** Gives the server's reply, if there were any. */
export async function sendUnsentChoices() {
  return hasUnsentChoices() ? save(unsentChoices) : null;
}

/** @param {() => Choices} latest Asked when their turn comes. */
function save(latest) {
  const saving = lastSave.then(async () => {
    const [key, preferences] = [unsentKey(), latest()];
    const reply = await call("PATCH", "me/", { preferences });
    const unsent = Object.entries(read(key) ?? {});
    const left = unsent.filter(([name, value]) => preferences[name] !== value);
    if (!isRetryable(reply) && left.length < unsent.length) write(key, Object.fromEntries(left));
    return reply;
  });
  lastSave = saving;
  return saving;
}

/** By account, so that one player's choices do not go to the next on a shared device. */
const unsentKey = () => `spinneret.unsent-choices.${currentAccount() ?? "guest"}`;

/**
 * The choices that the server has not had.
 * @returns {Choices}
 */
export function unsentChoices() {
  return read(unsentKey()) ?? {};
}

export function hasUnsentChoices() {
  return Object.keys(unsentChoices()).length > 0;
}

/**
 * Says whether the device could keep it.
 * @param {string} name
 * @param {string | boolean} value
 */
export function keepUntilSent(name, value) {
  return write(unsentKey(), { ...unsentChoices(), [name]: value });
}
