/** The dialog in which the host changes the race. */

import { byId, dialog, onClick, setText } from "../lib/dom.js";
import { clockTime } from "../lib/format.js";

/** @import {RaceFeed} from "./feed.js" */
/** @import {Race} from "./types.js" */

const form = /** @type {HTMLFormElement} */ (byId("changing"));
const switches = [...form.querySelectorAll("input")];

/** @param {RaceFeed} feed */
export function offerChanges(feed) {
  onClick("open", (id) => id === "terms" && fillIn(feed.latest));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const fault = await feed.post("terms", {
      ...Object.fromEntries(new FormData(form)),
      ...Object.fromEntries(switches.map(({ name, checked }) => [name, checked])),
    });
    setText("terms-fault", fault);
    if (!fault) dialog("terms").close();
  });
}

/** @param {Race} race */
function fillIn({ variant, seconds, rounds, aids, easy, set_for }) {
  /** @type {Record<string, string | number | boolean>} */
  const terms = { variant, seconds, rounds, aids, easy };
  for (const select of form.querySelectorAll("select")) {
    select.value = String(terms[select.name]);
    // A script can open a room with a length that the list lacks.
    if (!select.value) select.add(new Option(clockTime(seconds), String(seconds), false, true));
  }
  for (const each of switches) each.checked = terms[each.name] === true;
  byId("hold").hidden = !set_for;
  setText("terms-fault", "");
}
