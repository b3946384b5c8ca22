/** The choice of strict deals. Only a press on New deal gives one, because it counts at once. */

import { all, dialog } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { choose, prefers } from "../lib/preferences.js";
import { notify } from "../board/voice.js";

/** @import {Session} from "../board/session.js" */
/** @import {ShownGame} from "../board/shown.js" */

/** The end of a link that invites the player to a strict game. */
const INVITED = "#strict";
const offer = document.getElementById("strict-offer");

/** Whether New deal gives a strict game. The page has the choice only if its variant has them. */
export function wantsStrict() {
  return offer !== null && prefers("strict");
}

export class StrictChoice {
  /** The id of the ordinary game that the player has chosen to play instead. */
  #declined = "";

  /** @param {{game: ShownGame, session: () => Session}} parts */
  constructor({ game, session }) {
    this.game = game;
    this.session = session;
    for (const box of switches(".strict-choice")) box.onchange = () => save(box.checked);
    for (const button of all("#strict-declined"))
      button.onclick = () => {
        this.#declined = game.view.id;
        this.show();
      };
    document.addEventListener("preferences", () => this.show());
  }

  /** Turns the choice on for a player who came by an invitation, but leaves the press to them. */
  followLink() {
    if (location.hash !== INVITED || !offer) return;
    history.replaceState(null, "", location.pathname);
    save(true);
    if (offer.hidden && !this.game.view.strict) dialog("game-menu").showModal();
  }

  show() {
    if (!offer) return;
    const isWanted = wantsStrict();
    for (const box of switches("dialog")) box.checked = isWanted;
    const label = isWanted ? gettext("New strict deal") : gettext("New deal");
    for (const button of all("[data-do=new]")) button.textContent = label;
    const { id, kind, seq, strict } = this.game.view;
    const isBlank = kind === "solo" && !strict && seq === 0 && this.session().isSaved;
    offer.hidden = !(isWanted && isBlank && id !== this.#declined);
  }
}

/** @param {string} within */
function switches(within) {
  return /** @type {HTMLInputElement[]} */ (all(`${within} input[name=strict]`));
}

/** @param {boolean} isWanted */
async function save(isWanted) {
  const reply = await choose("strict", isWanted);
  if (!reply.ok) notify(gettext("That was not saved."));
}
