/** Shows the page's times in the reader's own zone, and counts down to the next daily deal. */

import { all } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = { time: { timeStyle: "short" }, full: { dateStyle: "medium", timeStyle: "short" } };

for (const element of all("time[data-local]")) {
  const when = new Date(element.getAttribute("datetime") ?? "");
  const style = STYLES[element.dataset.local ?? "full"];
  element.textContent = when.toLocaleString(document.documentElement.lang, style);
}

// A filter by date must mean the same days as the times beside it.
for (const field of all("input[name=zone]")) {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const query = new URLSearchParams(location.search);
  field.setAttribute("value", timeZone);
  if ((query.get("since") || query.get("until")) && (query.get("zone") ?? "UTC") !== timeZone) {
    query.set("zone", timeZone);
    location.replace(`?${query}`);
  }
}

// Counted from the server's "now", so that a wrong clock on this device does not matter.
for (const element of all("[data-seconds-left]")) {
  const end = Date.now() + Number(element.dataset.secondsLeft) * 1000;
  const tick = () => {
    const left = (end - Date.now()) / 1000;
    if (left < 0) return location.reload();
    element.textContent = clockTime(left);
    setTimeout(tick, (left % 1) * 1000 + 10);
  };
  tick();
}
