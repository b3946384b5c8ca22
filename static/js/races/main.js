/** A race's page, which turns from the lobby to the table and back as rounds come and go. */

import { backOff, call } from "../lib/api.js";
import { all, byId, closeDialogs, pageData, setText } from "../lib/dom.js";
import { loadShape } from "../board/shapes.js";
import { outOf } from "../lib/format.js";
import { gettext } from "../lib/i18n.js";
import { announce, notify } from "../board/voice.js";
import { announcePending } from "../site/inbox/tabs.js";
import { addAids } from "../table/controls.js";
import { earnedBy } from "../table/earned.js";
import { TimedTable } from "../table/timed.js";
import { RaceFeed, isRunning, ownStanding } from "./feed.js";
import { Lanes } from "./lanes.js";
import { Lobby } from "./lobby.js";
import { Terms } from "./terms.js";
import { stage } from "./words.js";

/** @import {Snapshot, Variant} from "../board/types.js" */
/** @import {Race} from "./types.js" */

/** How long the table stays once a game is over, so that a last click does not land in the lobby. */
const LINGER_MS = { won: 3000, other: 1200 };

/** @type {{race: Race, variant: Variant, game: Snapshot | null}} */
const start = pageData("start");
await loadShape(start.variant.tables);
const feed = new RaceFeed(start.race, update);
const lobby = new Lobby(feed);
const terms = new Terms(start.race, () => {
  lobby.show(feed.latest);
  if (feed.latest.status === "waiting")
    setText("changed", gettext("The host has changed the race. The details are above."));
});
const beside = new Lanes("table-lanes");
/** @type {TimedTable | null} */
let table = null;
/** The latest game that the table has been asked to show. */
let wanted = start.game?.id;
let lingering = 0;

const isAtTable = () => document.body.classList.contains("at-table");

byId("main").append(byId("beside"));
byId("stop").addEventListener("click", () => table?.act({ type: "resign" }));
// The board listens for its keys on the document, and in the lobby they belong to the page.
document.documentElement.addEventListener("keydown", (event) => {
  if (!isAtTable() && event.key !== "Escape") event.stopPropagation();
});

if (start.game?.status === "playing") sitDown(start.variant, start.game);
else showTable(false);
update(start.race, start.race);

/**
 * @param {Race} race
 * @param {Race} before
 */
function update(race, before) {
  terms.follow(race);
  if (isRunning(race)) setText("changed", "");
  if (race.you.state === "seated" && (race === before || before.you.state !== "seated"))
    announcePending();
  const isPlaying = isRunning(race) && ownStanding(race)?.state === "playing";
  if (isPlaying && race.game && race.game !== wanted) fetchGame((wanted = race.game));
  if (!isAtTable()) return lobby.show(race);
  showStandings(race);
  announceFinishes(race, before);
  if (!isPlaying) standUp();
}

/** @param {string} id */
async function fetchGame(id) {
  const variant = await terms.variant;
  await loadShape(variant.tables);
  for (let failures = 1; id === wanted && id === feed.latest.game; failures += 1) {
    const reply = await call("GET", `games/${id}/`);
    if (reply.ok)
      return id === wanted && reply.body.status === "playing" && sitDown(variant, reply.body);
    await backOff(reply, failures);
  }
}

/**
 * @param {Variant} variant
 * @param {Snapshot} game
 */
function sitDown(variant, game) {
  showTable(true);
  setText("earned", "");
  if (table) table.load(variant, game);
  else {
    table = new TimedTable(variant, game, feed);
    addAids(table, () => (byId("stuck").hidden = false), {});
    table.dispatchEvent(new Event("change"));
    table.addEventListener("finish", () => {
      if (table?.view.ending) notify(table.view.ending);
      if (table?.view.id === wanted) standUp();
      if (table) earnedBy(table.view.id).then((text) => setText("earned", text));
    });
  }
  showStandings(feed.latest);
  announce(gettext("Round %(round)s has been dealt.", { round: feed.latest.round }));
  if (feed.latest.easy && game.difficulty !== "easy" && !game.seq)
    notify(gettext("No easy deal was ready, so this is an ordinary one."));
}

function standUp() {
  if (!isAtTable()) return;
  const delay = table?.view.status === "won" ? LINGER_MS.won : LINGER_MS.other;
  lingering ||= setTimeout(() => {
    showTable(false);
    lobby.show(feed.latest);
    byId("lobby").focus();
  }, delay);
}

/** @param {boolean} isShown */
function showTable(isShown) {
  clearTimeout(lingering);
  lingering = 0;
  closeDialogs();
  setText("fault", "");
  document.body.classList.toggle("at-table", isShown);
  all(".skip")[0].setAttribute("href", isShown ? "#main" : "#lobby");
}

/** @param {Race} race */
function showStandings(race) {
  // Between rounds they are by points, which is for the lobby to show.
  if (!isRunning(race)) return;
  const dealt = race.standings.filter(({ state }) => state !== "waiting" && state !== "watching");
  const own = ownStanding(race);
  beside.show(race, dealt);
  setText("round", stage(race));
  setText("place", own ? outOf(own.rank, dealt.length) : "–");
}

/**
 * @param {Race} race
 * @param {Race} before
 */
function announceFinishes(race, before) {
  const known = new Set(
    before.standings.filter(({ state }) => state === "won").map(({ id }) => id),
  );
  for (const { id, name, state } of race.standings)
    if (state === "won" && !known.has(id) && id !== race.you.id)
      announce(gettext("%(name)s has finished.", { name }));
}
