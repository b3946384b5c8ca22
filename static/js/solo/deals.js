/** Where the solo table's games come from: the server deals and keeps them. */

import { call } from "../lib/api.js";
import { all, closeDialogs } from "../lib/dom.js";
import { gettext, plainPath } from "../lib/i18n.js";
import { loadShape } from "../board/shapes.js";
import { choose } from "../lib/preferences.js";
import { notify } from "../board/voice.js";
import { choiceSaved } from "./choice.js";
import { answerTo } from "../table/confirm.js";
import { isUntouched, layOut } from "../table/dealer.js";
import { requestDeal } from "../table/winnable.js";

/** @import {Reply} from "../lib/api.js" */
/** @import {Table} from "../board/table.js" */
/** @import {Snapshot, Variant} from "../board/types.js" */

const RESUMED = "?resumed";

/** Tells a player who chose a level, and may expect new cards, why these are in mid-game. */
export function explainResuming() {
  if (location.search !== RESUMED) return;
  history.replaceState(null, "", location.pathname);
  notify(gettext("Back to your unfinished game at this level."));
}

export class ServerDeals {
  #isBusy = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {boolean} strict */
  deal(strict) {
    const { variant, id } = this.table.view;
    return this.#start(variant, () => this.#deal(variant, [id], strict));
  }

  dealAgain() {
    const { variant, id } = this.table.view;
    return this.#start(variant, () => call("POST", `games/${id}/restart/`));
  }

  async refresh() {
    const { session } = this.table;
    const reply = await call("GET", `games/${session.id}/`);
    if (reply.ok) session.refresh(reply.body);
  }

  /**
   * Goes to the game under way at another level, or deals one. The game at this level is kept.
   * @param {string} slug
   * @param {boolean} strict
   */
  async switchLevel(slug, strict) {
    closeDialogs();
    // The home page opens at Spider's level. Klondike's draws have only their own addresses.
    const remember = async () => slug.startsWith("spider-") && (await choose("level", slug)).ok;
    const { ok, body } = await call("GET", `variants/${slug}/saved/`);
    if (!ok) return notify(body.detail);
    if (body.game) {
      const path = (await remember()) && plainPath() === "/" ? "/" : `/play/${slug}/`;
      return location.assign(path + RESUMED);
    }
    const isUnderWay = this.table.isPlaying && !isUntouched(this.table);
    if (!(await this.#start(slug, () => this.#deal(slug, [], strict), true))) return;
    if (isUnderWay)
      notify(gettext("Your other game is kept. To go back to it, choose its level under New."));
    await remember();
  }

  /**
   * Joins a game that another tab has started.
   * @param {string} id
   */
  async follow(id) {
    const reply = await call("GET", `games/${id}/`);
    if (reply.ok) await this.#start(reply.body.variant, async () => reply);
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
    await this.table.session.flush();
    const rules = slug === this.table.variant.slug ? null : await call("GET", `variants/${slug}/`);
    const reply = rules && !rules.ok ? rules : await request();
    this.#isBusy = false;
    if (!reply?.ok) {
      if (reply) notify(reply.body.detail);
      return false;
    }
    // A daily deal's page is not the plain table's.
    if (reply.body.day !== this.table.view.day) {
      location.assign(`/games/${reply.body.id}/`);
      return false;
    }
    /** @type {Variant} */
    const variant = rules?.body ?? this.table.variant;
    await loadShape(variant.tables);
    layOut(this.table, variant, reply.body, isKept);
    showAddress(variant, reply.body);
    // A shuffled deal ends any game that was set aside, or else is at another level.
    if (reply.body.kind === "solo") for (const link of all(".set-aside")) link.remove();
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
    document.title = `${variant.name} · ${document.documentElement.dataset.site}`;
  } else if (plainPath() !== "/") {
    history.replaceState(null, "", `/games/${game.id}/`);
  }
}
