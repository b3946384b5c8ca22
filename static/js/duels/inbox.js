/** Shows a signed-in player's challenges, on whatever page they are. */

import { call } from "../lib/api.js";
import { append, byId } from "../lib/dom.js";
import { Socket } from "../lib/socket.js";

/** @typedef {{code: string, from: string, rated: boolean}} Challenge */

const inbox = byId("inbox");
let shown = "";

new Socket("/ws/inbox/", (/** @type {{challenges: Challenge[]}} */ { challenges }) => {
  const codes = challenges.map(({ code }) => code).join();
  if (codes === shown) return;
  shown = codes;
  inbox.replaceChildren();
  challenges.forEach(show);
});

/** @param {Challenge} challenge */
function show({ code, from, rated }) {
  const card = append("div", "panel", inbox);
  const words = append("p", "", card);
  words.textContent = `${from} challenges you to ${rated ? "a rated" : "an unrated"} duel.`;
  const buttons = append("div", "actions", card);
  Object.assign(append("button", "button primary", buttons), {
    textContent: "Accept",
    async onclick() {
      const reply = await call("POST", `duels/${code}/join/`, { rated });
      if (reply.ok) location.assign(`/duels/${code}/`);
      else words.textContent = reply.body.detail;
    },
  });
  Object.assign(append("button", "button", buttons), {
    textContent: "Decline",
    onclick: () => call("POST", `duels/${code}/decline/`),
  });
}
