/** What every page does: opens its dialogs, saves the settings, and fits itself to a phone. */

import { all, byId, closeDialogs, dialog, onClick, setText } from "./lib/dom.js";
import { sendFormsOnce } from "./lib/forms.js";
import { gettext, sentences } from "./lib/i18n.js";
import { choose, preference } from "./lib/preferences.js";
import { installWorker, suggestTurning } from "./phone.js";

addEventListener("load", installWorker);
suggestTurning();
sendFormsOnce();

onClick("open", (id) => {
  closeDialogs();
  dialog(id).showModal();
});

// A choice may also be made elsewhere, as that of winnable deals is at the table.
document.addEventListener("preferences", () => {
  for (const input of /** @type {HTMLInputElement[]} */ (all("#preferences input")))
    input.checked = preference(input.name) === (input.type === "radio" ? input.value : "true");
});

byId("preferences").addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const reply = await choose(
    target.name,
    target.type === "checkbox" ? target.checked : target.value,
  );
  setText(
    "preferences-fault",
    reply.ok ? "" : sentences(gettext("That was not saved."), reply.body.detail),
  );
});
