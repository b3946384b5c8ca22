/**
 * Forms that call a duel route, named in `data-duel`. They go on to the duel that it gives, unless
 * they have `data-stay`.
 */

import { call } from "../../lib/api.js";
import { all, byId } from "../../lib/dom.js";

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.duel) return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  const fields = new FormData(form);
  const { submitter } = event;
  if (submitter instanceof HTMLButtonElement && submitter.name)
    fields.set(submitter.name, submitter.value);
  const fault = byId(form.closest("#inbox-list") ? "inbox-fault" : "duel-fault");
  const reply = await call("POST", form.dataset.duel, {
    ...Object.fromEntries(fields),
    rated: fields.has("rated"),
  });
  // A duel that was too far on to call off is one that the player needs to see.
  const isOff = reply.ok && (reply.body.status ?? "cancelled") === "cancelled";
  if (reply.ok && !(isOff && "stay" in form.dataset))
    return location.assign((isOff && form.dataset.then) || `/duels/${reply.body.code}/`);
  form.ariaBusy = "false";
  fault.textContent = reply.ok ? "" : reply.body.detail;
  if (reply.ok) dispatchEvent(new Event("inboxchange"));
  else fault.scrollIntoView({ block: "nearest" });
});

/** Only the usual terms can be rated. */
function followTerms() {
  for (const rated of /** @type {HTMLInputElement[]} */ (all("[role=switch][name=rated]"))) {
    const chosen = [...(rated.form?.querySelectorAll("select") ?? [])];
    rated.disabled = chosen.some((select) => !select.selectedOptions[0].defaultSelected);
    if (rated.disabled) rated.checked = false;
  }
}

document.addEventListener("change", followTerms);
// A page brought back by the Back button is as it was left.
addEventListener("pageshow", () => {
  all("form[aria-busy]").forEach((form) => (form.ariaBusy = "false"));
  followTerms();
});
