/** The owner's announcement. Once closed, it stays away until it says something else. */

import { read, write } from "../lib/device.js";
import { byId, onClick } from "../lib/dom.js";

const CLOSED = "spinneret.announcement";
const strip = byId("announcement");
const text = strip.textContent?.trim();

strip.hidden = read(CLOSED)?.text === text;
onClick("close-announcement", () => {
  write(CLOSED, { text });
  strip.hidden = true;
});
