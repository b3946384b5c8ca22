/** Offers this device's time zone for a new club. */

import { byId } from "../lib/dom.js";

const zones = /** @type {HTMLSelectElement} */ (byId("id_time_zone"));
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
const own = [...zones.options].find(({ dataset }) => dataset.names?.split(" ").includes(timeZone));
if (own) own.selected = true;
