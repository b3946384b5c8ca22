/** The big screen, for a projector or an onlooker. It is never sent a card. */

import { byId, pageData, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { RaceFeed, isRunning, ownStanding } from "./feed.js";
import { Lanes } from "./lanes.js";
import { Overview } from "./overview.js";
import { roomNews } from "./words.js";

/** @import {Race} from "./types.js" */

/** The most lanes that one column holds, that two do, and so on. */
const COLUMN_LIMITS = [12, 32, 60];
/** Beside the results there is room for this many. */
const MOST_WITH_RESULTS = 12;

/** @type {{race: Race}} */
const start = pageData("start");
const feed = new RaceFeed(start.race, update);
const overview = new Overview(feed, roomNews);
const lanes = new Lanes("lanes");

byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () => document.documentElement.requestFullscreen());
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
update(start.race);

/** @param {Race} race */
function update(race) {
  const isWaiting = race.status === "waiting";
  const racing = race.standings.filter(({ state, points }) => state !== "watching" || points);
  const shown = isWaiting
    ? race.standings
    : racing.slice(0, isRunning(race) ? undefined : MOST_WITH_RESULTS);
  const columns = 1 + COLUMN_LIMITS.filter((limit) => shown.length > limit).length;
  byId("main").style.setProperty("--columns", String(columns));
  byId("main").style.setProperty("--rows", String(Math.ceil(shown.length / columns) || 1));
  overview.show(race);
  lanes.show(race, shown);

  const hasCards = isRunning(race) && ownStanding(race)?.state === "playing";
  setText("room", hasCards ? gettext("Go to your cards") : gettext("Go to the room"));
  byId("room").classList.toggle("primary", hasCards);
}

/** A hidden page loses its lock. It is missing over plain HTTP, and may be refused. */
function stayAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
