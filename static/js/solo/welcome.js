/** Offers the habits of Microsoft's games, and a newcomer the lesson, until play begins on this device. */

import { read, write } from "../lib/device.js";
import { byId } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { prefers } from "../lib/preferences.js";
import { notify } from "../board/voice.js";
import { isUntouched } from "../table/dealer.js";
import { saveChoices } from "./choice.js";

/** @import {Dealer} from "../table/dealer.js" */

const WELCOMED = "spinneret.welcomed";
const welcome = document.getElementById("welcome");
const remember = () => write(WELCOMED, {});

// Before the cards are laid out, so that they do not shift.
if (welcome && !read(WELCOMED)) show(welcome);

/** @param {HTMLElement} offers */
function show(offers) {
  byId("habits").hidden = prefers("one_tap");
  offers.hidden = prefers("one_tap") && !offers.querySelector("a");
}

/** @param {Dealer} dealer */
export function answerWelcome(dealer) {
  if (!welcome) return;
  const { table } = dealer;
  const firstGame = table.view;
  byId("no-welcome").onclick = () => {
    remember();
    welcome.hidden = true;
  };
  byId("habits").onclick = async () => {
    const winnable = "winnable" in byId("habits").dataset;
    remember();
    saveChoices({ one_tap: true, sound: true, ...(winnable && { winnable }) });
    show(welcome);
    if (winnable && isUntouched(table) && !table.view.winnable) await dealer.newDeal();
    notify(gettext("Done. Tap a card, and it moves to its best place."));
  };
  // To take it away at the first move would shift the cards under the player's hand.
  table.addEventListener("change", () => {
    const { id, seq } = table.view;
    if (seq > firstGame.seq) remember();
    if (id !== firstGame.id && !prefers("one_tap")) welcome.hidden = true;
  });
}
