/** The offline page is the same for everyone, so the player's settings come from the device. */

import { read } from "../lib/device.js";
import { apply } from "../lib/preferences.js";
import { SETTINGS } from "../site/phone.js";

export function restoreSettings() {
  for (const [name, value] of Object.entries(read(SETTINGS) ?? {})) apply(name, value);
}
