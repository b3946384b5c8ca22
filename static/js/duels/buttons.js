/** Forms that call a duel route, named in `data-duel`, and go on to the duel that it gives. */

import { call } from "../lib/api.js";
import { all, byId, setText } from "../lib/dom.js";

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
  if (reply.ok) {
    // A duel that was too far on to call off is one that the player needs to see.
    const then = reply.body.status === "cancelled" && form.dataset.then;
    return location.assign(then || `/duels/${reply.body.code}/`);
  }
  form.ariaBusy = "false";
  setText("duel-fault", reply.body.detail);
  byId("duel-fault").scrollIntoView({ block: "nearest" });
});

// A page brought back by the Back button is as it was left.
addEventListener("pageshow", () =>
  all("form[aria-busy]").forEach((form) => (form.ariaBusy = "false")),
);
