/** Leaving one game for another: a new deal, another level, a restart, or giving up. */

import { backOff, call } from "../lib/api.js";
import { all, byId, closeDialogs, dialog, setText } from "../lib/dom.js";
import { choose } from "../lib/preferences.js";
import { announce, notify, showConnection } from "../board/voice.js";
import { requestDeal } from "./winnable.js";

/** @import {Reply} from "../lib/api.js" */
/** @import {Table} from "../board/table.js" */
/** @import {Snapshot, Variant} from "../board/types.js" */

const STAKES = {
  daily: "This will end your one ranked try at the day’s deal.",
  ranked: "The game under way will end, and count as a loss.",
  practice: "The game under way will end.",
};

const RESUMED = "?resumed";

/** Tells a player who chose a level, and may expect new cards, why these are in mid-game. */
export function explainResuming() {
  if (location.search !== RESUMED) return;
  history.replaceState(null, "", location.pathname);
  notify("Back to your unfinished game at this level. New deal is under Game.");
}

/**
 * Asks for a page's first game until the server gives it.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<Snapshot>}
 */
export async function firstDeal(route, body) {
  for (let failures = 1; ; failures += 1) {
    const reply = await requestDeal(route, body);
    showConnection(reply.ok ? null : "Waiting for the server to deal…");
    if (reply.ok) return reply.body;
    await backOff(reply, failures);
  }
}

export class Dealer {
  #isBusy = false;

  /**
   * @param {Table} table
   * @param {() => boolean} isHopeless Whether the game is so stuck that leaving needs no second thought.
   */
  constructor(table, isHopeless) {
    this.table = table;
    this.isHopeless = isHopeless;
  }

  /** @param {string} [slug] */
  async newDeal(slug = this.table.variant.slug) {
    const isSwitch = slug !== this.table.variant.slug;
    // A daily deal is not ended by leaving it.
    const isDaily = this.table.view.kind === "daily";
    if (
      !isDaily &&
      !(await this.#mayLeave(isSwitch ? "Switch level?" : "Start a new deal?", "New deal"))
    )
      return;
    const replaces = this.table.session.id;
    await this.#start(slug, () => requestDeal("games/", { variant: slug, replaces }));
    if (isSwitch && this.table.variant.slug === slug) choose("level", slug);
  }

  /**
   * Returns to the game under way at another level, which a new deal there would end as a loss.
   * @param {string} slug
   */
  async switchLevel(slug) {
    const { ok, body } = await call("GET", `variants/${slug}/saved/`);
    if (!ok) return notify(body.detail);
    if (!body.game) return this.newDeal(slug);
    const remembered = await choose("level", slug);
    const path = location.pathname === "/" && remembered.ok ? "/" : `/play/${slug}/`;
    location.assign(path + RESUMED);
  }

  async restart() {
    const { view, variant, session } = this.table;
    if (view.seq === 0 && session.isSaved) return closeDialogs();
    if (!(await this.#mayLeave("Restart this deal?", "Restart"))) return;
    await this.#start(variant.slug, () => call("POST", `games/${session.id}/restart/`));
  }

  async giveUp() {
    if (this.table.isPlaying && (await this.#mayLeave("Give up?", "Give up")))
      this.table.act({ type: "resign" });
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
   * @param {string} question
   * @param {string} verb
   * @returns {Promise<boolean>}
   */
  async #mayLeave(question, verb) {
    const { isPlaying, view, session } = this.table;
    closeDialogs();
    const isDaily = view.kind === "daily" && view.ranked;
    const isUntouched = view.seq === 0 && session.isSaved;
    if (!isPlaying || (!isDaily && (isUntouched || this.isHopeless()))) return true;
    setText("confirm-title", question);
    setText("confirm-text", STAKES[isDaily ? "daily" : view.ranked ? "ranked" : "practice"]);
    byId("confirm-yes").textContent = verb;
    const box = dialog("confirm");
    box.returnValue = "";
    box.showModal();
    await new Promise((resolve) => box.addEventListener("close", resolve, { once: true }));
    return box.returnValue === "yes";
  }

  /**
   * @param {string} slug
   * @param {() => Promise<Reply>} request
   */
  async #start(slug, request) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await this.table.session.flush();
    const rules = slug === this.table.variant.slug ? null : await call("GET", `variants/${slug}/`);
    const reply = rules && !rules.ok ? rules : await request();
    this.#isBusy = false;
    if (!reply.ok) return notify(reply.body.detail);
    // A daily deal's page is not the plain table's.
    if (reply.body.day !== this.table.view.day) return location.assign(`/games/${reply.body.id}/`);
    /** @type {Variant} */
    const variant = rules?.body ?? this.table.variant;
    closeDialogs();
    this.table.load(variant, reply.body);
    showAddress(variant, reply.body);
    announce(`${variant.name} is dealt.`);
  }
}

/**
 * Keeps the address bar on this game, so that a reload or a bookmark does not bring back another.
 * @param {Variant} variant
 * @param {Snapshot} game
 */
function showAddress(variant, game) {
  for (const heading of all("h1, .variant-name")) heading.textContent = variant.name;
  if (location.pathname.startsWith("/play/")) {
    history.replaceState(null, "", `/play/${variant.slug}/`);
    document.title = `${variant.name} · Spinneret`;
  } else if (location.pathname !== "/") {
    history.replaceState(null, "", `/games/${game.id}/`);
  }
}
