/**
 * What New deal gives: its level, and a random, a winnable or a strict deal. Only a press on New
 * deal gives a strict one, because it counts at once.
 */

import { all, dialog } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { choose, preference, prefers } from "../lib/preferences.js";
import { notify } from "../board/voice.js";

/** @import {Table} from "../board/table.js" */

/** The end of a link that invites the player to a strict game. */
const INVITED = "#strict";
const offer = document.getElementById("strict-offer");
const inputs = /** @type {HTMLInputElement[]} */ (all("#deal-choice input:not([name=level])"));
const levels = /** @type {HTMLInputElement[]} */ (all("#deal-choice [name=level]"));

/** The server deals by the preferences, so a deal waits for this. @type {Promise<unknown>} */
export let choiceSaved = Promise.resolve();

/** Whether New deal gives a strict game. The page has the choice only if its variant has them. */
export function wantsStrict() {
  return offer !== null && prefers("strict");
}

/** Unlike the other choices, it is not saved until New deal is pressed. */
export function chosenLevel() {
  return levels.find((input) => input.checked)?.value;
}

export class DealChoice {
  /** The id of the ordinary game that the player has chosen to play instead. */
  #declined = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    for (const input of inputs) input.onchange = () => picked(input);
    for (const button of all("#strict-declined"))
      button.onclick = () => {
        this.#declined = table.view.id;
        this.show();
      };
    document.addEventListener("preferences", () => this.show());
    for (const box of all("#new-deal")) box.addEventListener("close", () => this.show());
  }

  /** Turns the choice on for a player who came by an invitation, but leaves the press to them. */
  followLink() {
    if (location.hash !== INVITED || !offer) return;
    history.replaceState(null, "", location.pathname);
    saveChoices({ strict: true });
    if (offer.hidden && !this.table.view.strict) dialog("new-deal").showModal();
  }

  show() {
    const isStrict = wantsStrict();
    const wanted = isStrict ? "strict" : prefers("winnable") ? "winnable" : "random";
    const chosen = [wanted, wanted === "winnable" && preference("difficulty")];
    for (const input of inputs) input.checked = chosen.includes(input.value);
    if (!all("#new-deal[open]").length)
      for (const input of levels) input.checked = input.value === this.table.variant.slug;
    if (!offer) return;
    const label = isStrict ? gettext("New rated deal") : gettext("New deal");
    for (const button of all("[data-do=new]"))
      (button.lastElementChild ?? button).textContent = label;
    const { id, kind, seq, strict } = this.table.view;
    const isBlank = kind === "solo" && !strict && seq === 0 && this.table.session.isSaved;
    offer.hidden = !(isStrict && isBlank && id !== this.#declined);
  }
}

/**
 * To pick a difficulty is to pick winnable deals.
 * @param {HTMLInputElement} input
 */
function picked({ name, value }) {
  if (value === "strict") return saveChoices({ strict: true });
  const difficulty = name === "difficulty" && { difficulty: value };
  saveChoices({ winnable: value !== "random", ...difficulty, ...(offer && { strict: false }) });
}

/** @param {Record<string, string | boolean>} choices */
export function saveChoices(choices) {
  const replies = Object.entries(choices)
    .filter(([name, value]) => preference(name) !== String(value))
    .map(([name, value]) => choose(name, value));
  choiceSaved = Promise.all([choiceSaved, ...replies]).then(
    ([, ...saved]) => saved.every(({ ok }) => ok) || notify(gettext("That was not saved.")),
  );
}
