/** Forms that call a duel route, named in `data-duel`, and go on to the duel that it gives. */

import { call } from "../lib/api.js";
import { all, setText } from "../lib/dom.js";

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.duel) return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  const fields = new FormData(form);
  const reply = await call("POST", form.dataset.duel, {
    ...Object.fromEntries(fields),
    rated: fields.has("rated"),
  });
  if (reply.ok) return location.assign(form.dataset.then ?? `/duels/${reply.body.code}/`);
  form.ariaBusy = "false";
  setText("duel-fault", reply.body.detail);
});

// A page brought back by the Back button is as it was left.
addEventListener("pageshow", () =>
  all("form[aria-busy]").forEach((form) => (form.ariaBusy = "false")),
);
