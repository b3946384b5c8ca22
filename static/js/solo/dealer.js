/** Leaving one game for another: a new deal, another level, a restart, or giving up. */

import { call } from "../lib/api.js";
import { all, closeDialogs } from "../lib/dom.js";
import { fill, gettext, plainPath } from "../lib/i18n.js";
import { loadShape } from "../board/shapes.js";
import { choose } from "../lib/preferences.js";
import { announce, notify } from "../board/voice.js";
import { choiceSaved, wantsStrict } from "./choice.js";
import { answerTo, confirm } from "../table/confirm.js";
import { requestDeal } from "../table/winnable.js";

/** @import {Reply} from "../lib/api.js" */
/** @import {Session} from "../board/session.js" */
/** @import {ShownGame} from "../board/shown.js" */
/** @import {Act, Snapshot, Variant} from "../board/types.js" */

/**
 * @typedef {object} Parts
 * @property {ShownGame} game
 * @property {() => Session} session
 * @property {Act} act
 * @property {(variant: Variant, snapshot: Snapshot, isKept?: boolean) => void} load
 * @property {() => boolean} winIfDecided
 * @property {() => boolean} isHopeless Whether the game is at a dead end.
 */

const STAKES = {
  daily: gettext(
    "This will end your one ranked try at the day’s deal. It keeps your streak only if you have played to the end of the stock, or of your moves.",
  ),
  league: gettext("This is your one try at this deal. It will end as it stands."),
  strict: gettext("This strict game will end, and count as a loss."),
  ranked: gettext("The game under way will end, and count as a loss."),
  practice: gettext("The game under way will end."),
};

const DECIDED = gettext("Your last game was already decided, so it counts as a win.");
const RESUMED = "?resumed";

/** Tells a player who chose a level, and may expect new cards, why these are in mid-game. */
export function explainResuming() {
  if (location.search !== RESUMED) return;
  history.replaceState(null, "", location.pathname);
  notify(gettext("Back to your unfinished game at this level."));
}

export class Dealer {
  #isBusy = false;
  #isReplacing = false;

  /** @param {Parts} parts */
  constructor({ game, session, act, load, winIfDecided, isHopeless }) {
    this.game = game;
    this.session = session;
    this.act = act;
    this.load = load;
    this.winIfDecided = winIfDecided;
    this.isHopeless = isHopeless;
  }

  /** One press gives one deal, though a second press comes before it has arrived. */
  async newDeal() {
    if (this.#isReplacing) return;
    this.#isReplacing = true;
    await this.#replace(wantsStrict()).finally(() => (this.#isReplacing = false));
  }

  /** @param {boolean} strict */
  async #replace(strict) {
    const [question, verb] = strict
      ? [gettext("Start a new strict deal?"), gettext("New strict deal")]
      : [gettext("Start a new deal?"), gettext("New deal")];
    const { variant, view } = this.game;
    const isWon = this.winIfDecided();
    // A daily deal is not ended by leaving it.
    if (view.kind !== "daily" && !(await this.#mayEnd(question, verb))) return;
    const isDealt = await this.#start(variant.slug, () =>
      this.#deal(variant.slug, [view.id], strict),
    );
    if (isDealt && isWon) notify(DECIDED);
  }

  /**
   * Goes to the game under way at another level, or deals one. The game at this level is kept.
   * @param {string} slug
   */
  async switchLevel(slug) {
    const { ok, body } = await call("GET", `variants/${slug}/saved/`);
    if (!ok) return notify(body.detail);
    if (body.game) {
      const remembered = await choose("level", slug);
      const path = plainPath() === "/" && remembered.ok ? "/" : `/play/${slug}/`;
      return location.assign(path + RESUMED);
    }
    const isUnderWay = this.game.isPlaying && !this.#isUntouched();
    if (!(await this.#start(slug, () => this.#deal(slug, []), true))) return;
    if (isUnderWay) notify(gettext("Your other game is kept. Choose its level to go back to it."));
    await choose("level", slug);
  }

  async restart() {
    const { variant, view } = this.game;
    if (this.#isUntouched()) return closeDialogs();
    const isWon = this.winIfDecided();
    if (!(await this.#mayEnd(gettext("Restart this deal?"), gettext("Restart")))) return;
    const isDealt = await this.#start(variant.slug, () =>
      call("POST", `games/${view.id}/restart/`),
    );
    if (isDealt && isWon) notify(DECIDED);
  }

  async giveUp() {
    this.winIfDecided();
    if ((await this.#mayEnd(gettext("Give up?"), gettext("Give up"))) && this.game.isPlaying)
      this.act({ type: "resign" });
  }

  /** @param {string} part The part of the replay's page that says where the game went wrong. */
  async endAndReview(part) {
    await this.giveUp();
    await this.session().flush();
    const { confirmed } = this.session().state.saved;
    if (confirmed.status !== "playing") location.assign(`/games/${confirmed.id}/replay/#${part}`);
  }

  /**
   * Joins a game that another tab has started.
   * @param {string} id
   */
  async follow(id) {
    const reply = await call("GET", `games/${id}/`);
    if (reply.ok) await this.#start(reply.body.variant, async () => reply);
  }

  #isUntouched() {
    const { seq, strict } = this.game.view;
    return seq === 0 && !strict && this.session().isSaved;
  }

  /**
   * @param {string} question
   * @param {string} verb
   */
  async #mayEnd(question, verb) {
    closeDialogs();
    // Such a game ends without a question, unless another device has played on in it.
    if (this.#isUntouched() || this.isHopeless()) {
      const session = this.session();
      const reply = await call("GET", `games/${session.id}/`);
      if (reply.ok) session.refresh(reply.body);
    }
    const { isPlaying, view } = this.game;
    if (!isPlaying) return true;
    if (view.kind === "league") return confirm(question, STAKES.league, verb);
    if (view.kind === "daily" && view.ranked) return confirm(question, STAKES.daily, verb);
    if (this.#isUntouched() || this.isHopeless()) return true;
    if (view.strict) return confirm(question, STAKES.strict, verb);
    return confirm(question, view.ranked ? STAKES.ranked : STAKES.practice, verb);
  }

  /**
   * Asks for a shuffled deal. If that would end a game that is not on this table, the player chooses.
   * @param {string} variant
   * @param {string[]} ends The games that the player has agreed to end.
   * @param {boolean} [strict]
   * @returns {Promise<Reply | null>} Null if they chose not to deal.
   */
  async #deal(variant, ends, strict) {
    await choiceSaved;
    const reply = await requestDeal("games/", { variant, ends, strict });
    if (reply.body.code !== "game_under_way") return reply;
    const answer = await answerTo("under-way");
    if (answer === "resume") location.assign(`/games/${reply.body.game}/`);
    return answer === "end" ? this.#deal(variant, [...ends, reply.body.game], strict) : null;
  }

  /**
   * Puts another game on the table, and says whether it did.
   * @param {string} slug
   * @param {() => Promise<Reply | null>} request
   * @param {boolean} [isKept] Whether the game that is there now goes on.
   */
  async #start(slug, request, isKept) {
    if (this.#isBusy) return false;
    this.#isBusy = true;
    await this.session().flush();
    const rules = slug === this.game.variant.slug ? null : await call("GET", `variants/${slug}/`);
    const reply = rules && !rules.ok ? rules : await request();
    this.#isBusy = false;
    if (!reply?.ok) {
      if (reply) notify(reply.body.detail);
      return false;
    }
    // A daily deal's page is not the plain table's.
    if (reply.body.day !== this.game.view.day) {
      location.assign(`/games/${reply.body.id}/`);
      return false;
    }
    /** @type {Variant} */
    const variant = rules?.body ?? this.game.variant;
    await loadShape(variant.tables);
    closeDialogs();
    this.load(variant, reply.body, isKept);
    showAddress(variant, reply.body);
    const words = reply.body.strict
      ? gettext("A strict game of %(game)s is dealt, and counts from now.")
      : gettext("%(game)s is dealt.");
    announce(fill(words, { game: variant.name }));
    return true;
  }
}

/**
 * Keeps the address bar on this game, so that a reload or a bookmark does not bring back another.
 * @param {Variant} variant
 * @param {Snapshot} game
 */
function showAddress(variant, game) {
  for (const heading of all("h1, .variant-name")) heading.textContent = variant.name;
  if (plainPath().startsWith("/play/")) {
    history.replaceState(null, "", `/play/${variant.slug}/`);
    document.title = `${variant.name} · Spinneret`;
  } else if (plainPath() !== "/") {
    history.replaceState(null, "", `/games/${game.id}/`);
  }
}
