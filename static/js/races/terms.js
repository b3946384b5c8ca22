/** Keeps a race's page true to its terms, which the host can change until the first round. */

import { fetchHtml } from "../lib/api.js";
import { all, pageData } from "../lib/dom.js";

/** @import {Variant} from "../board/types.js" */
/** @import {Race} from "./types.js" */

const RETRY_MS = 2000;

/** @param {Race} race */
const keyOf = ({ variant, seconds, rounds, aids, easy }) =>
  JSON.stringify([variant, seconds, rounds, aids, easy]);

/** The page is not reloaded, which would lose a half-typed nickname, or a projector's full screen. */
export class Terms {
  #wanted;
  #onChanged;
  /** @type {Promise<Variant>} The game's rules, once the page has caught up. Not on the big screen. */
  variant = Promise.resolve(pageData("start").variant);

  /**
   * @param {Race} race
   * @param {() => void} onChanged
   */
  constructor(race, onChanged) {
    this.#wanted = keyOf(race);
    this.#onChanged = onChanged;
  }

  /** @param {Race} race */
  follow(race) {
    if (keyOf(race) === this.#wanted) return;
    this.#wanted = keyOf(race);
    // One after another, so that the last to be fetched is the last to be shown.
    this.variant = this.variant.then(() => this.#refresh());
  }

  /** Takes each part that is marked `data-terms` from a new copy of the page. */
  async #refresh() {
    let page;
    while (!(page = await fetchPage())) await new Promise((wake) => setTimeout(wake, RETRY_MS));
    for (const part of all("[data-terms]")) {
      const twin = page.querySelector(`[data-terms="${part.dataset.terms}"]`);
      if (twin) part.replaceChildren(...twin.cloneNode(true).childNodes);
    }
    document.title = page.title;
    this.#onChanged();
    return JSON.parse(page.getElementById("start")?.textContent ?? "").variant;
  }
}

/** Null if it could not be had. */
async function fetchPage() {
  const html = await fetchHtml(location.pathname);
  const page = new DOMParser().parseFromString(html ?? "", "text/html");
  return page.querySelector("[data-terms]") ? page : null;
}
