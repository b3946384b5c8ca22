/** The results of the races that a room ran before this one. */

import { fetchHtml } from "../lib/api.js";
import { byId, onClick } from "../lib/dom.js";

/** @import {Race} from "./types.js" */

export class EarlierRaces {
  #code;
  /** What the results on show were drawn from. */
  #drawn;
  #wanted = 0;

  /** @param {Race} race As the page was drawn. */
  constructor(race) {
    this.#code = race.code;
    this.#drawn = keyOf(race);
    onClick("series", async (series) => {
      if (await this.#load(Number(series))) byId("earlier").focus();
    });
  }

  /** @param {Race} race */
  async show(race) {
    if (keyOf(race) === this.#drawn) return;
    this.#drawn = keyOf(race);
    // If it fails, the next news of the room asks again.
    if (!(await this.#load(race.series - 1))) this.#drawn = "";
  }

  /** @param {number} series */
  async #load(series) {
    this.#wanted = series;
    const html = await fetchHtml(`/races/${this.#code}/results/${series}/`);
    if (html && series === this.#wanted) {
      byId("earlier").innerHTML = html;
      byId("earlier").hidden = false;
    }
    return Boolean(html);
  }
}

/** @param {Race} race */
function keyOf({ series, previous }) {
  return JSON.stringify([series, previous]);
}
