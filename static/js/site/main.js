/** What every page does: opens its dialogs, saves the settings, and fits itself to a phone. */

import { isRetryable } from "../lib/api.js";
import { PICTURE, read } from "../lib/device.js";
import { all, byId, closeDialogs, dialog, onClick, setText } from "../lib/dom.js";
import { sendFormsOnce } from "../lib/forms.js";
import { gettext, sentences } from "../lib/i18n.js";
import { apply, choose, keepUntilSent, preference, unsentChoices } from "../lib/preferences.js";
import { installWorker, uploadSoon } from "./phone.js";

addEventListener("load", installWorker);
sendFormsOnce();

onClick("open", (id) => {
  closeDialogs();
  dialog(id).showModal();
  if (id === "settings") looks().then((loaded) => loaded?.openSettings());
});

/** Without it, the page keeps the look that it came with. */
const looks = () => import("./looks/main.js").catch(() => null);

/** The first of each choice comes with the page, and needs no script. */
function loadLooksIfChosen() {
  if (all("#looks :not(:first-child) > [data-file]:checked").length || read(PICTURE)) looks();
}

// A choice may also be made elsewhere, as those of the table's welcome are.
document.addEventListener("preferences", () => {
  for (const input of /** @type {HTMLInputElement[]} */ (all("#preferences [name]")))
    input.checked = preference(input.name) === (input.type === "radio" ? input.value : "true");
  loadLooksIfChosen();
});
loadLooksIfChosen();

for (const [name, value] of Object.entries(unsentChoices())) apply(name, value);

byId("preferences").addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.name) return;
  const value = target.type === "checkbox" ? target.checked : target.value;
  // What is kept is sent with the offline games, which plain HTTP does not have.
  const isKept = isSecureContext && keepUntilSent(target.name, value);
  const reply = await choose(target.name, value);
  const willBeSent = isKept && isRetryable(reply);
  if (willBeSent) uploadSoon();
  setText(
    "preferences-fault",
    reply.ok || willBeSent ? "" : sentences(gettext("That was not saved."), reply.body.detail),
  );
});
