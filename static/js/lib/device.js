/** What this browser holds: its local storage, and who is signed in. */

/** The key that says where the player's own picture is used, and which database holds it. */
export const PICTURE = "spinneret.picture";

/** The account that is signed in, as the server's last reply had it. Null for a guest. */
export function currentAccount() {
  const name = document.documentElement.dataset.accountCookie ?? "account";
  return Number(new RegExp(`(?:^|; )${name}=(\\d+)`).exec(document.cookie)?.[1]) || null;
}

/** @param {string} key */
export function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether it could be stored.
 * @param {string} key
 * @param {object} value
 */
export function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    // Storage may be full or forbidden.
    return false;
  }
}
