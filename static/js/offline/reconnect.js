/** Watches for the server, and knows where the player was going when it could not be reached. */

const RETRY_MS = 2000;
/** While the server answers, it is asked less often. */
const CHECK_MS = 15_000;
const TIMEOUT_MS = 8000;
/** On a network that hangs, the player is not left for a whole timeout without a word. */
const FIRST_WORD_MS = 1500;

export const OFFLINE_PATH = "/offline/";

/** The address that this page stands in for. */
export function wantedAddress() {
  const { pathname, search, hash } = location;
  if (pathname !== OFFLINE_PATH) return pathname + search + hash;
  const next = new URLSearchParams(search).get("next") ?? "";
  return next.startsWith("/") ? next : "/";
}

/** @param {string} address A path, which is always taken as one of this site's. */
export function goTo(address) {
  const { href, origin } = location;
  // Replacing an address that has a fragment with itself would not load anything.
  if (href === origin + address) location.reload();
  else location.replace(origin + address);
}

/** @param {(isUp: boolean) => void} listener Told at first, and then of each change. */
export function watchServer(listener) {
  /** @type {boolean | null} */
  let wasUp = null;
  let timer = 0;
  const tell = (/** @type {boolean | null} */ isUp) => {
    if (isUp === null || isUp === wasUp) return;
    wasUp = isUp;
    listener(isUp);
  };
  const check = async () => {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const reply = document.hidden || (await fetch("/healthz", { signal }).catch(() => null));
    const isUp = reply === true ? wasUp : Boolean(reply?.ok);
    clearTimeout(timer);
    timer = setTimeout(check, isUp ? CHECK_MS : RETRY_MS);
    tell(isUp);
  };
  for (const event of ["online", "offline"]) addEventListener(event, check);
  check();
  setTimeout(() => document.hidden || tell(wasUp ?? false), FIRST_WORD_MS);
}
