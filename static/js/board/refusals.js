/** The words for a refusal, and for trouble with the connection. The rules deal only in codes. */

import { gettext } from "../lib/i18n.js";

/** @import {Refusal} from "./types.js" */

/** @type {Record<string, string>} */
const REFUSALS = {
  no_card: gettext("There is no card to play there."),
  not_up: gettext("That card has not been turned up yet."),
  out_of_play: gettext("Those cards are out of play."),
  same_pile: gettext("Those cards are already there."),
  last_card_only: gettext("Only the last card of that pile can be played."),
  stays_home: gettext("A card on a foundation stays there."),
  not_a_target: gettext("Cards cannot be played there."),
  no_stock: gettext("This game has no stock."),
  nothing_to_undo: gettext("There is nothing to undo."),
  nothing_to_redo: gettext("There is nothing to redo."),
  game_over: gettext("This game is over."),
  awaiting_server: gettext("One moment…"),
  row_waits: gettext("The next row comes when the connection is back. Undo takes the deal back."),
  time_up: gettext("Time is up."),
  moved_on: gettext("This game moved on in another window, so the table has caught up."),
};

export const TROUBLES = {
  offline: gettext(
    "Reconnecting… Your moves are kept, and will be saved when the connection is back.",
  ),
  dealing: gettext("Reconnecting… The next row will be dealt when the connection is back."),
  busy: gettext("Not saved yet: the server is busy. Your moves are kept, and it will try again."),
  racing: gettext("Not saved yet. Your moves count only if they are saved before time runs out."),
};

/** @param {Refusal} refusal */
export function refusalText({ code, text }) {
  return text ?? REFUSALS[code];
}
