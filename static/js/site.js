/** What every page does: opens its dialogs, saves the settings, and fits itself to a phone. */

import { byId, closeDialogs, dialog, onClick, setText } from "./lib/dom.js";
import { sendFormsOnce } from "./lib/forms.js";
import { gettext, sentences } from "./lib/i18n.js";
import { choose } from "./lib/preferences.js";
import { installWorker, suggestTurning } from "./phone.js";

addEventListener("load", installWorker);
suggestTurning();
sendFormsOnce();

onClick("open", (id) => {
  closeDialogs();
  dialog(id).showModal();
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
