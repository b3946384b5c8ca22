/** How a session's actions reach whatever judges them. */

import { backOff, call } from "../lib/api.js";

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
 * @property {Store} [storage] For a transport that keeps its games itself.
 */

/** @type {Transport} */
export const httpTransport = {
  send: (id, batch) => call("POST", `games/${id}/actions/`, batch),
  hint: (id) => call("POST", `games/${id}/hint/`),
  clock: (id, event) => call("POST", `games/${id}/clock/`, { event }),
  backOff,
};
