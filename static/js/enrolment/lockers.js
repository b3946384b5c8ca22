/** On a shared device, puts aside what local storage holds for all but the person who is playing. */

import { PICTURE, read, write } from "../lib/device.js";
import { ids } from "../board/storage.js";

const SITE = "spinneret.";
const HOLDER = "spinneret.shared.holder";
const LOCKER = "spinneret.shared.locker.";
/** These are the device's own, or already say whose they are. */
const STAYS = /^(shared\.|offline\.|receipt\.|unsent-choices\.|suggested-turning)/;

/** @param {number | null} account */
export function handTo(account) {
  const holder = read(HOLDER)?.account ?? null;
  if (holder === account) return;
  // What a guest has goes with them when they sign in.
  if (holder) putAway(holder);
  if (account) bringOut(account);
  write(HOLDER, { account });
}

/** @param {number} account */
function putAway(account) {
  const keys = ids(SITE).flatMap((name) => (STAYS.test(name) ? [] : SITE + name));
  // Item by item, so that it needs hardly more room than it had.
  for (const key of keys) move(key, `${LOCKER}${account}.${key}`);
}

/** @param {number} account */
function bringOut(account) {
  const locker = `${LOCKER}${account}.`;
  for (const key of ids(locker)) move(locker + key, key);
}

/**
 * @param {string} from
 * @param {string} to
 */
function move(from, to) {
  const value = localStorage.getItem(from);
  localStorage.removeItem(from);
  if (value !== null) localStorage.setItem(to, value);
}

/**
 * Moves that the site has not had are kept, since their player may be back with a new card.
 * @param {number[]} accounts Those who are still listed.
 */
export function emptyAllBut(accounts) {
  for (const name of ids(LOCKER)) {
    const kept = read(LOCKER + name);
    if (accounts.includes(parseInt(name)) || kept?.queue?.length) continue;
    if (name.endsWith(PICTURE)) indexedDB.deleteDatabase(kept.database);
    localStorage.removeItem(LOCKER + name);
  }
}
