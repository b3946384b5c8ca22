/**
 * Keeps the player's own picture on this device. It is in IndexedDB, so that it takes none of the
 * little room that local storage has for games. Where it is used is in local storage.
 */

import { PICTURE, read, write } from "../../lib/device.js";

/**
 * The picture as JPEG, at the size for each use. Safari's private windows cannot store a Blob.
 * @typedef {{back: ArrayBuffer, table: ArrayBuffer}} Picture
 * @typedef {{id: number, database: string, back: boolean, table: boolean}} Uses
 */

const STORE = "picture";

/**
 * @template Result
 * @param {string} database
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} ask
 * @returns {Promise<Result>}
 */
function transact(database, mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(database);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      // It closes once the transaction ends. An open connection would hold up a deletion.
      opening.result.close();
    };
  });
}

/** @returns {Uses | null} */
export function uses() {
  return read(PICTURE);
}

/** @returns {Promise<Picture | undefined>} */
export async function loadPicture() {
  const database = uses()?.database;
  if (!database) return undefined;
  return transact(database, "readonly", (store) => store.get(STORE)).catch(() => undefined);
}

/**
 * Throws if the device has no room. A first picture goes on the backs, and another where the last was.
 * @param {Picture} picture
 */
export async function savePicture(picture) {
  // Each person on a shared device has their own.
  const database = uses()?.database ?? `${PICTURE}.${Date.now()}`;
  await transact(database, "readwrite", (store) => store.put(picture, STORE));
  const table = Boolean(uses()?.table);
  if (!write(PICTURE, { id: Date.now(), database, back: !table || uses()?.back, table }))
    throw new Error("Local storage is full.");
}

/** @param {Partial<Uses>} changes */
export function usePicture(changes) {
  if (uses()) write(PICTURE, { ...uses(), ...changes });
}

export function forgetPicture() {
  const database = uses()?.database;
  if (!database) return;
  localStorage.removeItem(PICTURE);
  indexedDB.deleteDatabase(database);
}
