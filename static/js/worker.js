/**
 * The service worker. It keeps static files and the offline table, and no other page or API
 * reply. A new release waits until the old one's pages have closed, so none loses its files.
 */

/* global RELEASE -- declared by /sw.js, which then loads this file. */

/**
 * TypeScript's own types for workers clash with those for pages, so the few needed are here.
 * @typedef {object} WorkerEvent
 * @property {Request} request
 * @property {{postMessage: (message: string) => void}} [source]
 * @property {Promise<Response | undefined>} [preloadResponse]
 * @property {(rule: object) => Promise<void>} [addRoutes]
 * @property {(reply: Promise<Response>) => void} respondWith
 * @property {(work: Promise<void>) => void} waitUntil
 *
 * @typedef {object} Scope
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 * @property {ServiceWorkerRegistration} registration
 * @property {{claim: () => Promise<void>}} clients
 */

const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
/** @type {{name: string, page: string, files: string[]}} */
// @ts-expect-error: as above.
const release = RELEASE;

const PREFIX = "spinneret-";
const CACHE = PREFIX + release.name;
/** A file whose name holds a hash of its content, and so can never be out of date. */
const HASHED = /^\/static\/.+\.[0-9a-f]{12}\.\w+$/;
/** What a proxy answers while the server behind it is away. */
const GATEWAY_FAULTS = [502, 504];

worker.addEventListener("install", (event) => {
  // Chromium can lose a request that is still passing through here when its page closes.
  const direct = { condition: { urlPattern: { pathname: "/api/v1/*" } }, source: "network" };
  event.addRoutes?.(direct).catch(() => {});
  event.waitUntil(keepTable());
});
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", ({ source }) => source?.postMessage("Yes."));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== "GET" || origin !== location.origin) return;
  if (mode === "navigate") event.respondWith(page(event));
  else if (HASHED.test(pathname)) event.respondWith(file(event));
});

async function keepTable() {
  const cache = await caches.open(CACHE);
  await cache.addAll([release.page, ...release.files]);
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  // So that a page is asked for while the worker is still waking.
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

/** @param {WorkerEvent} event */
async function page(event) {
  const ask = async () => (await event.preloadResponse) ?? fetch(event.request);
  const answer = freshOrTable(ask());
  // A player who asks for the offline table must not wait for a network that only seems to work.
  if (new URL(event.request.url).pathname !== release.page) return answer;
  return (await kept(release.page)) ?? answer;
}

/** @param {Promise<Response>} asked */
async function freshOrTable(asked) {
  const reply = await asked.catch(() => Response.error());
  if (reply.type !== "error" && !GATEWAY_FAULTS.includes(reply.status)) return reply;
  return (await kept(release.page)) ?? reply;
}

/** @param {WorkerEvent} event */
async function file(event) {
  const { request } = event;
  const copy = await kept(request.url);
  if (copy) return copy;
  const reply = await fetch(request);
  if (reply.ok) event.waitUntil(keep(request.url, reply.clone()));
  return reply;
}

/**
 * Storage that has failed is treated as empty.
 * @param {string} address
 */
function kept(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/**
 * @param {string} address
 * @param {Response} reply
 */
async function keep(address, reply) {
  await (await caches.open(CACHE)).put(address, reply);
}
