/** The form that opens a room. */

import { call } from "../lib/api.js";
import { byId, setText } from "../lib/dom.js";

const form = /** @type {HTMLFormElement} */ (byId("new-race"));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  const reply = await call("POST", "races/", Object.fromEntries(new FormData(form)));
  if (reply.ok) return location.assign(`/races/${reply.body.code}/`);
  form.ariaBusy = "false";
  setText("fault", reply.body.detail);
});

// A page brought back by the Back button is as it was left.
addEventListener("pageshow", () => (form.ariaBusy = "false"));
