/** The player's preferences, which the page holds as attributes of its root. */

import { call } from "./api.js";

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

/** @type {Promise<unknown>} */
let lastSave = Promise.resolve();

/**
 * Applies a choice at once, and saves it after those that came before.
 * @param {string} name
 * @param {string | boolean} value
 */
export function choose(name, value) {
  root.setAttribute(attribute(name), String(value));
  document.dispatchEvent(new Event("preferences"));
  const save = lastSave.then(() => call("PATCH", "me/", { preferences: { [name]: value } }));
  lastSave = save;
  return save;
}
