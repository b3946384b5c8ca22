/** How a session's actions reach whatever judges them. */

import { backOff, call } from "../lib/api.js";
import { MoveSocket } from "./move-socket.js";

/** @import {Reply} from "../lib/api.js" */
/** @import {Store} from "./session.js" */
/** @import {Action} from "./types.js" */

/**
 * Each request answers as the API's route of that name does, and never throws.
 * @typedef {object} Transport
 * @property {(id: string, batch: {seq: number, actions: Action[]}) => Promise<Reply>} send
 *   `POST games/{id}/actions/`
 * @property {(id: string) => Promise<Reply>} hint
 * @property {(id: string, event: "open" | "beat" | "close") => Promise<Reply>} clock
 * @property {(reply: Reply, failures: number) => Promise<void>} backOff Waits before a retry.
 * @property {(id: string) => void} [prepare] Told of a game that is about to be played.
 * @property {Store} [storage] For a transport that keeps its games itself.
 */

/** @type {Transport} */
export const httpTransport = {
  send: (id, batch) => call("POST", `games/${id}/actions/`, batch),
  hint: (id) => call("POST", `games/${id}/hint/`),
  clock: (id, event) => call("POST", `games/${id}/clock/`, { event }),
  backOff,
};

/** @type {MoveSocket | null} */
let socket = null;

/**
 * A page has one socket, for the game that was last played in it.
 * @param {string} id
 */
function socketOf(id) {
  if (socket?.id !== id) {
    socket?.close();
    socket = new MoveSocket(id);
  }
  return socket;
}

/**
 * By socket while there is one, and otherwise by HTTP.
 * @type {Transport}
 */
export const socketTransport = {
  ...httpTransport,
  prepare: (id) => socketOf(id).open(),
  send: async (id, batch) => (await socketOf(id).ask(batch)) ?? httpTransport.send(id, batch),
  async clock(id, event) {
    // Only a request can be sure to outlive the tab, and an `open` must not overtake a `close`.
    const reply = event === "beat" ? await socketOf(id).ask({ clock: { event } }) : null;
    return reply ?? httpTransport.clock(id, event);
  },
};
