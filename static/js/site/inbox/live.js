/** Keeps the unread count true, and announces what arrives in a headline that takes no focus. */

import { byId, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { Socket } from "../../lib/socket.js";
import { markRead, settle, showCount, styled } from "./shared.js";

/**
 * @typedef {{id: number, kind: string, text: string, url: string, read: boolean}} Notice
 * @typedef {{game: string, url: string, duel: string | null}} Contest
 * @typedef {{unread: number, notices: Notice[], calls: object[], contest: Contest | null}} News
 * @typedef {{id: number | string, text: string, url: string}} Headline A notice's id, or a game's.
 */

/** The kinds of notice whose sender is waiting for the answer. */
const ASKING = ["call", "rematch", "challenge"];
const HEADLINE_MS = 10_000;
const headline = byId("headline");
const link = /** @type {HTMLAnchorElement} */ (byId("headline-link"));

/** @type {News | null} */
let news = null;
/** @type {Headline | null} */
let shown = null;
/** @type {Set<number | string>} Each thing is announced once on a page. */
const announced = new Set();
let timer = 0;
/** @type {string | null} The tab's own title, while a call stands in for it. */
let title = null;

styled.then(() => new Socket("/ws/inbox/", take));
document.addEventListener("visibilitychange", () => news && present(news));
byId("headline-close").addEventListener("click", hide);
link.addEventListener("click", () => typeof shown?.id === "number" && markRead([shown.id]));

/** @param {News} latest */
function take(latest) {
  if (JSON.stringify(latest) === JSON.stringify(news)) return;
  if (news === null) arrive(latest);
  news = latest;
  showCount(news.unread);
  present(news);
  dispatchEvent(new Event("inboxchange"));
}

/**
 * To open the page that a notice is about is to read it. What was already waiting is left to the
 * count, unless somebody is waiting for the answer.
 * @param {News} first
 */
function arrive({ notices }) {
  const seen = notices.filter(({ read, url }) => !read && isHere(url) && !document.hidden);
  if (seen.length) markRead(seen.map(({ id }) => id));
  for (const notice of notices)
    if (!ASKING.includes(notice.kind) || isHere(notice.url)) announced.add(notice.id);
}

/** @param {News} latest */
function present({ notices, calls, contest }) {
  const isRace = Boolean(contest && !contest.duel);
  showTitle(document.hidden && Boolean(contest || calls.length), isRace);
  const unread = notices.filter(({ read }) => !read);
  const current = contest ? [contest.game] : unread.map(({ id }) => id);
  if (!current.some((id) => id === shown?.id)) hide();
  if (document.hidden) return;

  // The rest can wait until the contest is over.
  if (contest) {
    const text = isRace
      ? gettext("A round of your race is starting or under way. Go to your cards.")
      : gettext("You have a duel under way, and its clock is running.");
    if (!isHere(contest.url) && !document.getElementById("in-contest"))
      show({ id: contest.game, text, url: contest.url }, true);
    return;
  }
  // An open list shows the news itself.
  const isListed = byId("inbox-list").offsetParent !== null;
  const fresh = unread.filter(({ id }) => !announced.has(id) && !isListed);
  // A duel's own page shows its call, its offer of a rematch, and its result.
  const calling = fresh.filter(({ kind }) => kind === "call" || kind === "rematch");
  const watched = fresh.filter(({ kind, url }) => kind === "duel_result" && isHere(url));
  if (watched.length) markRead(watched.map(({ id }) => id));
  const call = calling.find(({ url }) => !isHere(url));
  const next = call ?? fresh.find((notice) => ![...calling, ...watched].includes(notice));
  if (next) show(next, next === call);
  for (const { id } of unread) announced.add(id);
}

/**
 * @param {Headline} next
 * @param {boolean} isUrgent Whether it stays until it is answered or closed.
 */
function show(next, isUrgent) {
  if (announced.has(next.id)) return;
  announced.add(next.id);
  shown = next;
  Object.assign(link, { textContent: next.text, title: next.text, href: next.url });
  setText("inbox-announcer", next.text);
  settle(headline);
  headline.hidden = false;
  clearTimeout(timer);
  if (!isUrgent) timer = setTimeout(hideUnlessInUse, HEADLINE_MS);
}

function hideUnlessInUse() {
  if (headline.matches(":hover, :focus-within")) timer = setTimeout(hideUnlessInUse, HEADLINE_MS);
  else hide();
}

function hide() {
  clearTimeout(timer);
  shown = null;
  headline.hidden = true;
  setText("inbox-announcer", "");
}

/**
 * A page in the background can get the player's attention only through its tab's title.
 * @param {boolean} isCalled
 * @param {boolean} isRace
 */
function showTitle(isCalled, isRace) {
  if (isCalled) {
    title ??= document.title;
    document.title = isRace
      ? gettext("Your race is waiting for you")
      : gettext("Your duel is waiting for you");
  } else if (title !== null) {
    document.title = title;
    title = null;
  }
}

/** @param {string} url */
function isHere(url) {
  return url === location.pathname || url === location.pathname + location.search;
}
