/** Choosing a language. */

import { call } from "../lib/api.js";
import { setText } from "../lib/dom.js";
import { gettext, plainPath, sentences } from "../lib/i18n.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @param {string} language Its code, or "auto". */
export async function chooseLanguage(language) {
  const reply = await call("PATCH", "me/", { language });
  // A private site keeps nothing for whoever is not signed in, so only this browser does.
  const isOutside = reply.status === 401;
  if (isOutside) {
    const age = language === "auto" ? 0 : YEAR_SECONDS;
    document.cookie = `django_language=${language}; path=/; max-age=${age}; samesite=lax`;
  }
  // Not a reload, which would keep a language in the address, or send a form again.
  if (reply.ok || isOutside) location.replace(plainPath() + location.search);
  else setText("languages-fault", sentences(gettext("That was not saved."), reply.body.detail));
}
