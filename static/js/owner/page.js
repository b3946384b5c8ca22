/** Only a browser can find out whether sockets get through the proxy. */

import { byId } from "../lib/dom.js";

const PATIENCE_MS = 10_000;
const warn = () => (byId("no-sockets").hidden = false);
const timer = setTimeout(warn, PATIENCE_MS);

const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/inbox/`);
socket.onclose = warn;
socket.onopen = () => {
  clearTimeout(timer);
  socket.onclose = null;
  byId("no-sockets").hidden = true;
  socket.close();
};
