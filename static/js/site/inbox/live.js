/** Keeps the unread count true, and announces what arrives in a headline that takes no focus. */

import { byId, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { Socket } from "../../lib/socket.js";
import { markRead, settle, showCount, styled } from "./shared.js";

/**
 * @typedef {{id: number, kind: string, text: string, url: string, read: boolean}} Notice
 * @typedef {{unread: number, notices: Notice[], calls: object[], under_way: string | null}} News
 * @typedef {{id?: number, text: string, url: string}} Headline
 */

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
link.addEventListener("click", () => shown?.id && markRead([shown.id]));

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
    if (!["call", "challenge"].includes(notice.kind) || isHere(notice.url))
      announced.add(notice.id);
}

/** @param {News} latest */
function present({ notices, calls, under_way }) {
  showTitle(document.hidden && Boolean(under_way || calls.length));
  const duel = under_way && {
    text: gettext("You have a duel under way, and its clock is running."),
    url: `/duels/${under_way}/`,
  };
  const unread = notices.filter(({ read }) => !read);
  const isStillTrue = shown?.id ? unread.some(({ id }) => id === shown?.id) : duel;
  if (!isStillTrue || (duel && shown?.id)) hide();
  if (document.hidden) return;

  // The rest can wait until the duel is over.
  if (duel) {
    if (!isHere(duel.url) && !document.getElementById("under-way")) show(duel, true);
    return;
  }
  // An open list shows the news itself.
  const isListed = byId("inbox-list").offsetParent !== null;
  const fresh = unread.filter(({ id }) => !announced.has(id) && !isListed);
  const call = fresh.find(({ kind, url }) => kind === "call" && !isHere(url));
  const next = call ?? fresh.find(({ kind }) => kind !== "call");
  if (next) show(next, next === call);
  for (const { id } of unread) announced.add(id);
}

/**
 * @param {Headline} next
 * @param {boolean} isUrgent Whether it stays until it is answered or closed.
 */
function show(next, isUrgent) {
  if (announced.has(next.id ?? next.url)) return;
  announced.add(next.id ?? next.url);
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
 */
function showTitle(isCalled) {
  if (isCalled) {
    title ??= document.title;
    document.title = gettext("Your duel is waiting for you");
  } else if (title !== null) {
    document.title = title;
    title = null;
  }
}

/** @param {string} url */
function isHere(url) {
  return url === location.pathname || url === location.pathname + location.search;
}
