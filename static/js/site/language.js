/** Choosing a language. */

import { call } from "../lib/api.js";
import { setText } from "../lib/dom.js";
import { gettext, plainPath, sentences } from "../lib/i18n.js";

/** @param {string} language Its code, or "auto". */
export async function chooseLanguage(language) {
  const reply = await call("PATCH", "me/", { language });
  // Not a reload, which would keep a language in the address, or send a form again.
  if (reply.ok) location.replace(plainPath() + location.search);
  else setText("languages-fault", sentences(gettext("That was not saved."), reply.body.detail));
}
