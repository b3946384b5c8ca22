/** Signing out or deleting an account takes the player's games and picture off this device. */

import * as storage from "../board/storage.js";
import { httpTransport } from "../board/transport.js";
import { byId, dialog } from "../lib/dom.js";
import { forgetPicture } from "../site/looks/picture-store.js";

let isSaving = false;
let mayLeave = false;

function clear() {
  storage.clear();
  forgetPicture();
}

if (document.getElementById("deleted")) clear();

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.id !== "sign-out") return;
  if (event.submitter === byId("sign-out-anyway")) mayLeave = true;
  if (mayLeave || !storage.unsent().length) return clear();

  event.preventDefault();
  if (isSaving) return;
  isSaving = true;
  const saved = await Promise.all(storage.unsent().map(send));
  isSaving = false;
  mayLeave = saved.every(Boolean);
  // In a later task, since a form ignores a request made while it is still being submitted.
  if (mayLeave) setTimeout(() => form.requestSubmit());
  else dialog("unsent").showModal();
});

/**
 * Sends a game's queue an action at a time, which needs no knowledge of its rules. The server knows
 * by its id any action that it has had already.
 * @param {storage.Stored} stored
 */
async function send({ confirmed, queue }) {
  for (const [index, action] of queue.entries()) {
    const batch = { seq: confirmed.seq + index, actions: [{ ...action, faces: undefined }] };
    const reply = await httpTransport.send(confirmed.id, batch);
    if (!reply.ok && !reply.body.applied) return false;
  }
  return true;
}
