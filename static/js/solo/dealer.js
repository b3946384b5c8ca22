/** Leaving one game for another: a new deal, another level, a restart, or giving up. */

import { call } from "../lib/api.js";
import { byId, closeDialogs, dialog, setText } from "../lib/dom.js";
import { choose } from "../lib/preferences.js";
import { announce, notify } from "../board/voice.js";

/** @import {Reply} from "../lib/api.js" */
/** @import {Table} from "../board/table.js" */
/** @import {Variant} from "../board/types.js" */

const STAKES = {
  daily: "This will end your one ranked try at the day’s deal.",
  ranked: "The game under way will end, and count as a loss.",
  practice: "The game under way will end.",
};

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
    const started = await this.#start(slug, () =>
      call("POST", "games/", { variant: slug, replaces }),
    );
    if (started && isSwitch) choose("level", slug);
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
    if (this.#isBusy) return false;
    this.#isBusy = true;
    await this.table.session.flush();
    const rules = slug === this.table.variant.slug ? null : await call("GET", `variants/${slug}/`);
    const reply = rules && !rules.ok ? rules : await request();
    this.#isBusy = false;
    if (!reply.ok) {
      notify(reply.body.detail);
      return false;
    }
    if (reply.body.day !== this.table.view.day) {
      // A daily deal's page is not the plain table's.
      location.assign(`/games/${reply.body.id}/`);
      return true;
    }
    /** @type {Variant} */
    const variant = rules?.body ?? this.table.variant;
    closeDialogs();
    this.table.load(variant, reply.body);
    // An address that names the old game would bring it back on a reload.
    if (location.pathname !== "/") history.replaceState(null, "", `/games/${reply.body.id}/`);
    announce(`${variant.name} is dealt.`);
    return true;
  }
}
