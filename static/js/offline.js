/** Leaves the offline notice as soon as the server answers. */

const RETRY_MS = 2000;
const TIMEOUT_MS = 8000;

async function tryAgain() {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const reply = await fetch("/healthz", { signal }).catch(() => null);
  if (!reply?.ok) return;
  // The notice usually stands in for another page, whose address it has.
  if (location.pathname === "/offline/") location.replace("/");
  else location.reload();
}

addEventListener("online", tryAgain);
setInterval(() => document.hidden || tryAgain(), RETRY_MS);
