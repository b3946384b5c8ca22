/** The big screen, for a projector or an onlooker. It is never sent a card. */

import { byId, pageData, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { RaceFeed, isRunning, ownStanding } from "./feed.js";
import { Lanes } from "./lanes.js";
import { Overview } from "./overview.js";
import { Terms } from "./terms.js";
import { roomNews } from "./words.js";

/** @import {Race} from "./types.js" */

/** The most lanes that one column holds, that two do, and so on. */
const COLUMN_LIMITS = [12, 32, 60];
/** How the name tags of those who are waiting shrink, step by step, until all are in view. */
const SHRINK = 0.9;
const SMALLEST = 0.2;

/** @type {{race: Race}} */
const start = pageData("start");
const feed = new RaceFeed(start.race, update);
const overview = new Overview(feed, roomNews);
const lanes = new Lanes("lanes");
const terms = new Terms(start.race, () => update(feed.latest));

byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () => document.documentElement.requestFullscreen());
document.addEventListener("visibilitychange", stayAwake);
addEventListener("resize", () => update(feed.latest));
stayAwake();
update(start.race);

/** @param {Race} race */
function update(race) {
  const count = race.standings.length;
  const columns = 1 + COLUMN_LIMITS.filter((limit) => count > limit).length;
  byId("main").style.setProperty("--columns", String(columns));
  byId("main").style.setProperty("--rows", String(Math.ceil(count / columns) || 1));
  byId("main").classList.toggle("crowded", columns > 1);
  terms.follow(race);
  overview.show(race);
  lanes.show(race);
  if (race.status === "waiting") fitNameTags();

  const hasCards = isRunning(race) && ownStanding(race)?.state === "playing";
  setText("room", hasCards ? gettext("Go to your cards") : gettext("Go to the room"));
  byId("room").classList.toggle("primary", hasCards);
}

function fitNameTags() {
  const list = byId("lanes");
  for (let fit = 1; fit > SMALLEST; fit *= SHRINK) {
    list.style.setProperty("--fit", String(fit));
    // Not `scrollHeight`, which counts a tag that is still gliding in.
    const last = /** @type {HTMLElement | null} */ (list.lastElementChild);
    if (!last || last.offsetTop + last.offsetHeight <= list.clientHeight + 1) return;
  }
}

/** A hidden page loses its lock. It is missing over plain HTTP, and may be refused. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
