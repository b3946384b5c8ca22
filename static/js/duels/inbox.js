/** Shows a player's challenges, and calls them to their duels, on whatever page they are. */

import { call } from "../lib/api.js";
import { append, byId } from "../lib/dom.js";
import { fill, gettext, pgettext } from "../lib/i18n.js";
import { Socket } from "../lib/socket.js";
import { onPending } from "./tabs.js";

/**
 * @typedef {{code: string, from: string, rated: boolean}} Call
 * @typedef {Call & {profile: string | null}} Challenge
 * @typedef {{challenges: Challenge[], calls: Call[], under_way: string | null}} News
 */

const inbox = byId("inbox");
const title = document.title;
/** @type {News} */
let news = { challenges: [], calls: [], under_way: null };

if ("listening" in inbox.dataset) listen();
else onPending(listen);
document.addEventListener("visibilitychange", showTitle);

function listen() {
  // Shown while still empty, since a screen reader reads only changes to a region that it knows.
  inbox.hidden = false;
  new Socket("/ws/inbox/", (/** @type {News} */ latest) => {
    if (JSON.stringify(latest) === JSON.stringify(news)) return;
    news = latest;
    inbox.replaceChildren();
    // The rest can wait until the duel is over.
    if (news.under_way) showUnderWay(news.under_way);
    else {
      news.calls.forEach(showCall);
      news.challenges.forEach(showChallenge);
    }
    showTitle();
  });
}

/** A page in the background can get the player's attention only through its tab's title. */
function showTitle() {
  const isCalled = document.hidden && (news.under_way || news.calls.length > 0);
  document.title = isCalled ? gettext("Your duel is waiting for you") : title;
}

/** @param {string} code */
function showUnderWay(code) {
  if (isOn(code) || document.getElementById("under-way")) return;
  const card = addCard(gettext("You have a duel under way, and its clock is running."));
  addLink(card, gettext("Go to the duel"), "primary", `/duels/${code}/`);
}

/** @param {Call} call */
function showCall({ code, from }) {
  if (isOn(code)) return;
  const card = addCard(
    fill(gettext("%(name)s is ready for your duel. It starts when you are both there."), {
      name: from,
    }),
  );
  addLink(card, gettext("Play now"), "primary", `/duels/${code}/`);
  addButton(card, gettext("Call it off"), "", () => ask(card, `duels/${code}/cancel/`));
}

/** @param {Challenge} challenge */
function showChallenge({ code, from, rated, profile }) {
  const card = addCard(
    rated
      ? fill(gettext("%(name)s challenges you to a rated duel."), { name: from })
      : fill(gettext("%(name)s challenges you to an unrated duel."), { name: from }),
  );
  addButton(card, gettext("Accept"), "primary", async () => {
    if (await ask(card, `duels/${code}/join/`, { rated })) location.assign(`/duels/${code}/`);
  });
  addButton(card, gettext("Decline"), "", () => ask(card, `duels/${code}/decline/`));

  const sender = { ...card, actions: append("div", "actions", card.rows) };
  if (profile) addLink(sender, gettext("See profile"), "", profile);
  addButton(sender, pgettext("verb", "Block"), "danger", () => {
    const form = /** @type {HTMLFormElement} */ (byId("block-sender"));
    form.action = `/players/${encodeURIComponent(from)}/block/`;
    form.submit();
  });
}

/** @param {string} code */
function isOn(code) {
  return location.pathname === `/duels/${code}/`;
}

/** @typedef {ReturnType<typeof addCard>} Card */

/** @param {string} sentence */
function addCard(sentence) {
  const panel = append("div", "panel", inbox);
  const words = Object.assign(append("p", "", panel), { textContent: sentence });
  const rows = append("div", "stack", panel);
  return { words, rows, actions: append("div", "actions", rows) };
}

/**
 * @param {Card} card
 * @param {string} textContent
 * @param {string} style
 * @param {string} href
 */
function addLink(card, textContent, style, href) {
  Object.assign(append("a", `button ${style}`, card.actions), { textContent, href });
}

/**
 * @param {Card} card
 * @param {string} textContent
 * @param {string} style
 * @param {() => unknown} onclick
 */
function addButton(card, textContent, style, onclick) {
  Object.assign(append("button", `button ${style}`, card.actions), { textContent, onclick });
}

/**
 * Says on the card why the request failed, if it did.
 * @param {Card} card
 * @param {string} path
 * @param {object} [body]
 */
async function ask(card, path, body) {
  const reply = await call("POST", path, body);
  if (!reply.ok) card.words.textContent = reply.body.detail;
  return reply.ok;
}
