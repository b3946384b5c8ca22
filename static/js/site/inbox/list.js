/** The list of notices, in the panel or on the inbox's page. */

import "./duel-buttons.js";
import { fetchHtml } from "../../lib/api.js";
import { all, byId, closeDialogs, dialog, onClick, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { markRead, settle, showCount, styled } from "./shared.js";

const list = byId("inbox-list");
let latestRequest = 0;

addEventListener("inboxchange", () => list.offsetParent && refresh());
// A page brought back by the Back button still shows as unread what was opened from it.
addEventListener("pageshow", ({ persisted }) => persisted && list.offsetParent && refresh());

onClick("read", async (which, element) => {
  // By id, so that a notice which has not been shown yet stays unread.
  const reply = await markRead(which === "all" ? idsOf(".unread") : [Number(which)]);
  if (element instanceof HTMLAnchorElement) return;
  if (reply.ok) refresh();
  else setText("inbox-fault", reply.body.detail);
});

export async function openPanel() {
  byId("headline-close").click();
  await Promise.all([styled, refresh()]);
  closeDialogs();
  dialog("inbox").showModal();
}

async function refresh() {
  const request = ++latestRequest;
  const html = await fetchHtml("/inbox/list/");
  if (request !== latestRequest) return;
  setText("inbox-fault", html ? "" : gettext("The server cannot be reached. Try again."));
  if (html) replaceList(html);
}

/** @param {string} html */
function replaceList(html) {
  const before = String(idsOf());
  const focused = list.contains(document.activeElement) ? document.activeElement : null;
  const focusedId = focused?.closest("li")?.querySelector("a")?.id;

  list.innerHTML = html;
  for (const field of all("#inbox-list [name=next]"))
    field.setAttribute("value", location.pathname + location.search);
  showCount(idsOf(".unread").length);
  if (list.offsetParent && String(idsOf()) !== before) settle(list);
  if (focused)
    (document.getElementById(focusedId ?? "") ?? document.getElementById("read-all"))?.focus();
}

function idsOf(selector = "") {
  return all(`[data-notice]${selector}`).map(({ dataset }) => Number(dataset.notice));
}
