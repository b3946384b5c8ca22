/** Buttons that copy or share the link that they carry. */

import { onClick } from "../lib/dom.js";
import { copy, share } from "../lib/share.js";

onClick("copy", (url, button) => copy(/** @type {HTMLElement} */ (button), url));
onClick("share", (url, button) => share(/** @type {HTMLElement} */ (button), { url }));
