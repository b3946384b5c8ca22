/** The room, away from the table: joining, the standings, and what a racer or the host can do. */

import { all, append, byId, dialog, onClick, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { offerChanges } from "./changing.js";
import { EarlierRaces } from "./earlier.js";
import { ownStanding } from "./feed.js";
import { Lanes } from "./lanes.js";
import { Overview } from "./overview.js";
import { headcount, ownNews } from "./words.js";

/** @import {RaceFeed} from "./feed.js" */
/** @import {Race} from "./types.js" */

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (byId(id));

export class Lobby {
  #feed;
  #overview;
  #earlier;
  #lanes = new Lanes("lanes", { canManage: true });
  #removed = "";
  /** Requests under way. Until they are answered, news does not put a switch back. */
  #pending = 0;

  /** @param {RaceFeed} feed */
  constructor(feed) {
    this.#feed = feed;
    this.#overview = new Overview(feed, ownNews);
    this.#earlier = new EarlierRaces(feed.latest);
    offerChanges(feed);
    onClick("route", (route) => this.#post(route));
    onClick("manage", (id) => this.#manage(Number(id)));
    onClick("open", (id) => id === "rename" && this.#prepareRenaming());
    for (const [name, route] of Object.entries({ watching: "watch", locked: "lock" }))
      input(name).addEventListener("change", () =>
        this.#post(route, { [name]: input(name).checked }),
      );
    this.#joinBy("join", "fault", () => byId("lobby").focus({ preventScroll: true }));
    this.#joinBy("renaming", "rename-fault", () => dialog("rename").close());
  }

  /** @param {Race} race */
  show(race) {
    const { you, locked } = race;
    const isSeated = you.state === "seated";
    const isFinished = race.status === "finished";
    this.#overview.show(race);
    this.#earlier.show(race);
    this.#lanes.show(race);
    setText("headcount", headcount(race));
    byId("join").hidden = isSeated || locked || isFinished || you.state === "removed";
    // Someone who has left and comes back need not type their nickname again.
    const nickname = byId("join").querySelector("input");
    if (nickname) nickname.defaultValue = ownStanding(race)?.name ?? "";
    byId("seat").hidden = !isSeated;
    byId("lock").hidden = !you.host;
    byId("open-terms").hidden = !you.host || race.status !== "waiting";
    byId("lobby").classList.toggle("hosting", you.host);
    if (!this.#pending) {
      input("watching").checked = you.watching;
      input("locked").checked = locked;
    }
    for (const part of all("#remove, #removal, #open-rename")) part.hidden = isFinished;
    this.#showRemoved(isFinished ? [] : you.removed);
  }

  /** @param {{id: number, name: string}[]} removed */
  #showRemoved(removed) {
    if (this.#removed === JSON.stringify(removed)) return;
    this.#removed = JSON.stringify(removed);
    const list = byId("removed");
    list.hidden = !removed.length;
    list.replaceChildren();
    for (const { id, name } of removed) {
      const button = append("button", "button", list, gettext("Let %(name)s back in", { name }));
      button.dataset.route = `racers/${id}/readmit`;
    }
  }

  /** @param {number} id */
  #manage(id) {
    const racer = this.#feed.latest.standings.find((each) => each.id === id);
    if (!racer) return;
    setText("manage-title", racer.name);
    byId("make-host").hidden = racer.state === "left";
    byId("make-host").dataset.route = `racers/${id}/host`;
    byId("remove").dataset.route = `racers/${id}/remove`;
    dialog("manage").showModal();
  }

  #prepareRenaming() {
    const field = /** @type {HTMLInputElement} */ (byId("renaming").querySelector("input"));
    field.value = ownStanding(this.#feed.latest)?.name ?? "";
    field.select();
    setText("rename-fault", "");
  }

  /**
   * @param {string} formId
   * @param {string} faultId
   * @param {() => void} onJoined
   */
  #joinBy(formId, faultId, onJoined) {
    const form = /** @type {HTMLFormElement} */ (byId(formId));
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (form.ariaBusy === "true") return;
      form.ariaBusy = "true";
      const fault = await this.#post("join", Object.fromEntries(new FormData(form)), faultId);
      form.ariaBusy = "false";
      if (!fault) onJoined();
    });
  }

  /**
   * @param {string} route
   * @param {object} [body]
   * @param {string} [faultId]
   */
  async #post(route, body, faultId = "fault") {
    this.#pending += 1;
    const fault = await this.#feed.post(route, body);
    this.#pending -= 1;
    this.show(this.#feed.latest);
    setText(faultId, fault);
    if (fault) byId(faultId).scrollIntoView({ block: "nearest" });
    return fault;
  }
}
