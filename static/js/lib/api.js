/** Calls to the site's API. */

import { gettext, language } from "./i18n.js";

/**
 * @typedef {object} Reply
 * @property {number} status 0 if nothing came back.
 * @property {boolean} ok
 * @property {any} body Has a `detail` for the player whenever it is not `ok`.
 * @property {number} retryAfter Seconds, or 0.
 */

export const TIMEOUT_MS = 8000;
const NO_CONTENT = 204;
const UNREACHABLE = {
  code: "unreachable",
  detail: gettext("The server cannot be reached. Try again."),
};

/**
 * Never throws: a failure is a reply like any other.
 * @param {"GET" | "POST" | "PATCH" | "PUT" | "DELETE"} method
 * @param {string} path Under /api/v1/.
 * @param {object} [body]
 * @returns {Promise<Reply>}
 */
export async function call(method, path, body) {
  const reply = await send(method, path, body);
  if (reply.body.code !== "csrf") return reply;
  await send("GET", "me/");
  return send(method, path, body);
}

/** @type {typeof call} */
async function send(method, path, body) {
  try {
    const response = await fetch(`/api/v1/${path}`, {
      method,
      headers: {
        "Content-Type": "application/json",
        "X-CSRFToken": csrfToken(),
        "Accept-Language": language,
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
      // So that a last move, or word that the board has closed, outlives the tab.
      keepalive: method !== "GET",
    });
    const { status, ok, headers } = response;
    return {
      status,
      ok,
      body: status === NO_CONTENT ? {} : await response.json(),
      retryAfter: Number(headers.get("Retry-After")),
    };
  } catch {
    return { status: 0, ok: false, body: UNREACHABLE, retryAfter: 0 };
  }
}

/**
 * A page or a part of one, or null if it could not be had. What players wrote in it is escaped.
 * @param {string} path
 */
export function fetchHtml(path) {
  return fetch(path, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then(async (response) => (response.ok ? (await response.text()).trim() : null))
    .catch(() => null);
}

/**
 * Whether the same request might succeed later.
 * @param {Reply} reply
 */
export function isRetryable({ status }) {
  return status === 0 || status === 429 || status >= 500;
}

/**
 * Waits before another try: longer after each failure, but no longer once the network is back.
 * @param {Reply} reply
 * @param {number} failures
 * @returns {Promise<void>}
 */
export function backOff(reply, failures) {
  const delay = reply.retryAfter * 1000 || Math.min(100 * 2 ** failures, 3000);
  return new Promise((resolve) => {
    const done = () => {
      removeEventListener("online", done);
      resolve();
    };
    addEventListener("online", done);
    setTimeout(done, delay);
  });
}

function csrfToken() {
  return /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? "";
}
