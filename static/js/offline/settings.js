/** The offline page is the same for everyone, so the player's settings come from the device. */

import { all } from "../lib/dom.js";
import { read } from "../board/storage.js";
import { SETTINGS } from "../phone.js";

export function restoreSettings() {
  /** @type {Record<string, string>} */
  const settings = read(SETTINGS) ?? {};
  for (const [name, value] of Object.entries(settings))
    document.documentElement.setAttribute(`data-${name.replaceAll("_", "-")}`, value);
  for (const input of /** @type {HTMLInputElement[]} */ (all("#preferences input")))
    if (input.name in settings)
      input.checked = settings[input.name] === (input.type === "radio" ? input.value : "true");
}
