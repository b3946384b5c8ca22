/** Asking the player before a game is ended. */

import { byId, closeDialogs, dialog, setText } from "../lib/dom.js";

/**
 * Opens a dialog that holds a form, and waits for its answer: a button's value, or "" if dismissed.
 * @param {string} id
 * @returns {Promise<string>}
 */
export async function answerTo(id) {
  const box = dialog(id);
  closeDialogs();
  // The second half of the double click that opened it is no answer.
  box.onclick = (event) => void (event.detail > 1 && event.preventDefault());
  box.returnValue = "";
  box.showModal();
  await new Promise((resolve) => box.addEventListener("close", resolve, { once: true }));
  return box.returnValue;
}

/**
 * @param {string} question
 * @param {string} stakes
 * @param {string} verb The label of the button that agrees.
 */
export async function confirm(question, stakes, verb) {
  setText("confirm-title", question);
  setText("confirm-text", stakes);
  byId("confirm-yes").textContent = verb;
  return (await answerTo("confirm")) === "yes";
}
