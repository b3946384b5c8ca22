/** How a session's actions reach whatever judges them. */

import { backOff, call } from "../lib/api.js";

/** @import {Reply} from "../lib/api.js" */
/** @import {Action} from "./types.js" */

/**
 * @typedef {object} Transport
 * @property {(id: string, batch: {seq: number, actions: Action[]}) => Promise<Reply>} send Answers
 *   as `POST games/{id}/actions/` does, and never throws.
 * @property {(reply: Reply, failures: number) => Promise<void>} backOff Waits before a retry.
 */

/** @type {Transport} */
export const httpTransport = {
  send: (id, batch) => call("POST", `games/${id}/actions/`, batch),
  backOff,
};
