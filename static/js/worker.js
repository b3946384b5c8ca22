/**
 * The service worker. It keeps static files, looks and the offline table, and no other page or API
 * reply. A new release waits until the old one's pages have closed, so none loses its files.
 */

/* global RELEASE -- declared by /sw.js, which then loads this file. */

/**
 * TypeScript's own types for workers clash with those for pages, so the few needed are here.
 * @typedef {object} WorkerEvent
 * @property {Request} request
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
/** A deck, back or table. It is kept once it has been asked for, and the group is its name. */
const LOOK = /^(?:\/static\/img)?\/looks\/(?:[\w-]+\/)?(\w+)\./;
/** The faults that the site itself may answer with. A proxy has these too, and others. */
const OWN_FAULTS = [500, 503];
/** A network's own sign-in page, which the player has to see. */
const CAPTIVE_PORTAL = 511;
/** How long a page may take before the server is asked if it is there, and how long that may. */
const PATIENCE_MS = 2000;
const PROBE_MS = 3000;

worker.addEventListener("install", (event) => {
  // Chromium can lose a request that is still passing through here when its page closes.
  const direct = { condition: { urlPattern: { pathname: "/api/v1/*" } }, source: "network" };
  event.addRoutes?.(direct).catch(() => {});
  event.waitUntil(keepTable());
});
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== "GET" || origin !== location.origin) return;
  if (mode === "navigate") event.respondWith(page(event));
  else if (LOOK.test(pathname)) event.respondWith(look(event));
  else if (HASHED.test(pathname)) event.respondWith(file(event));
});

/**
 * The worker that is in use gets the new table too, since this one may wait for weeks to take over,
 * and the table may be new because the player has changed language. It gets a copy, so that a
 * connection which fails half way changes nothing.
 */
async function keepTable() {
  const addresses = [...release.files, release.page];
  await (await caches.open(CACHE)).addAll(addresses);
  for (const name of await otherCaches()) {
    const other = await caches.open(name);
    for (const address of addresses) {
      const copy = await kept(address);
      if (copy) await other.put(address, copy);
    }
  }
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function takeOver() {
  const stale = await otherCaches();
  // A chosen look must outlive the release, since the next page may be opened offline.
  for (const name of stale) await inheritLooks(await caches.open(name)).catch(() => {});
  await Promise.all(stale.map((name) => caches.delete(name)));
  // So that a page is asked for while the worker is still waking.
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

/** @param {Cache} old */
async function inheritLooks(old) {
  for (const { url } of await old.keys()) {
    const reply = lookName(url) && !(await versionsOf(url)).length && (await old.match(url));
    if (reply) await keep(url, reply);
  }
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
  const answer = asked.catch(() => Response.error());
  return ((await isAway(answer)) && (await kept(release.page))) || answer;
}

/**
 * A page that is slow, such as a download, is waited for as long as the server answers a probe.
 * @param {Promise<Response>} answer
 */
async function isAway(answer) {
  /** @type {Response | boolean} */
  let reply = false;
  while (!reply) {
    const waited = new Promise((later) => setTimeout(later, PATIENCE_MS, false));
    reply = (await Promise.race([answer, waited])) || (await Promise.race([answer, isDown()]));
    if (reply === true) return true;
  }
  if (OWN_FAULTS.includes(reply.status)) return isDown();
  return reply.type === "error" || (reply.status > 500 && reply.status !== CAPTIVE_PORTAL);
}

async function isDown() {
  const signal = AbortSignal.timeout(PROBE_MS);
  return !(await fetch("/healthz", { signal }).catch(() => Response.error())).ok;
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
 * Any version of a look is better than none, and only the latest is kept.
 * @param {WorkerEvent} event
 */
async function look(event) {
  const { url } = event.request;
  const older = (await versionsOf(url).catch(() => [])).filter((each) => each !== url);
  const reply = await file(event).catch(() => Response.error());
  if (!older.length) return reply;
  if (!reply.ok) return (await kept(older[0])) ?? reply;
  const cache = await caches.open(CACHE);
  for (const each of older) await cache.delete(each);
  return reply;
}

/** @param {string} address */
function lookName(address) {
  return LOOK.exec(new URL(address).pathname)?.[1];
}

/**
 * The addresses at which a look is kept.
 * @param {string} address
 */
async function versionsOf(address) {
  const requests = await (await caches.open(CACHE)).keys();
  return requests.map(({ url }) => url).filter((url) => lookName(url) === lookName(address));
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
