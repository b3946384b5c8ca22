/** Leaving one game for another: a new deal, a restart, or giving up. A page says who deals. */

import { closeDialogs } from "../lib/dom.js";
import { fill, gettext } from "../lib/i18n.js";
import { announce, notify } from "../board/voice.js";
import { confirm } from "./confirm.js";
import { DeadEndNotice } from "./stuck.js";

/** @import {Table} from "../board/table.js" */
/** @import {Snapshot, Variant} from "../board/types.js" */

/**
 * `deal` and `dealAgain` end the game on the table, and say whether another has taken its place.
 * @typedef {object} Source
 * @property {(strict: boolean) => Promise<boolean>} deal
 * @property {() => Promise<boolean>} dealAgain
 * @property {() => Promise<void>} [refresh] Takes in what another device has played.
 */

const STAKES = {
  daily: gettext(
    "Only your first try at the day’s deal counts, and this ends it. You keep your streak if you have dealt all the cards, or have no move left.",
  ),
  league: gettext("This is your one try at this deal. It will end as it stands."),
  strict: gettext("This rated game will end, and count as a loss."),
  ranked: gettext("The game under way will end, and count as a loss."),
  practice: gettext("The game under way will end."),
};

const DECIDED = gettext("Your last game was as good as won, so it counts as a win.");

export class Dealer {
  #isDealing = false;

  /**
   * @param {Table} table
   * @param {Source} source
   */
  constructor(table, source) {
    this.table = table;
    this.source = source;
    this.deadEnd = new DeadEndNotice(table);
  }

  /** One press gives one deal, though a second press comes before it has arrived. */
  async newDeal(strict = false) {
    if (this.#isDealing) return;
    this.#isDealing = true;
    await this.#replace(strict).finally(() => (this.#isDealing = false));
  }

  /** @param {boolean} strict */
  async #replace(strict) {
    const [question, verb] = strict
      ? [gettext("Start a new rated deal?"), gettext("New rated deal")]
      : [gettext("Start a new deal?"), gettext("New deal")];
    const isWon = this.table.winIfDecided();
    // A daily deal is not ended by leaving it.
    if (this.table.view.kind !== "daily" && !(await this.#mayEnd(question, verb))) return;
    if ((await this.source.deal(strict)) && isWon) notify(DECIDED);
  }

  async restart() {
    if (isUntouched(this.table)) return closeDialogs();
    const isWon = this.table.winIfDecided();
    if (!(await this.#mayEnd(gettext("Restart this deal?"), gettext("Restart")))) return;
    if ((await this.source.dealAgain()) && isWon) notify(DECIDED);
  }

  async giveUp() {
    this.table.winIfDecided();
    if ((await this.#mayEnd(gettext("Give up?"), gettext("Give up"))) && this.table.isPlaying)
      this.table.act({ type: "resign" });
  }

  /**
   * @param {string} question
   * @param {string} verb
   */
  async #mayEnd(question, verb) {
    closeDialogs();
    const { id } = this.table.view;
    // Such a game ends without a question, unless another device has played on in it.
    const isNoLoss = () => isUntouched(this.table) || this.deadEnd.isHopeless;
    if (isNoLoss()) await this.source.refresh?.();
    const { isPlaying, view } = this.table;
    const isOneTry = view.kind === "league" || (view.kind === "daily" && view.ranked);
    const mustAsk = isPlaying && (isOneTry || !isNoLoss());
    const agrees = !mustAsk || (await confirm(question, stakes(view), verb));
    // Meanwhile another tab may have put a different game here, which nobody agreed to end.
    return agrees && this.table.view.id === id;
  }
}

/** @param {Snapshot} game */
function stakes({ kind, ranked, strict }) {
  if (kind === "league") return STAKES.league;
  if (strict) return STAKES.strict;
  if (!ranked) return STAKES.practice;
  return kind === "daily" ? STAKES.daily : STAKES.ranked;
}

/** @param {Table} table */
export function isUntouched({ view, session }) {
  return view.seq === 0 && !view.strict && session.isSaved;
}

/**
 * @param {Table} table
 * @param {Variant} variant
 * @param {Snapshot} game
 * @param {boolean} [isKept] Whether the game that is there now goes on.
 */
export function layOut(table, variant, game, isKept) {
  closeDialogs();
  table.load(variant, game, isKept);
  const words = game.strict
    ? gettext("A rated game of %(game)s is dealt, and counts from now.")
    : gettext("%(game)s is dealt.");
  announce(fill(words, { game: variant.name }));
}
