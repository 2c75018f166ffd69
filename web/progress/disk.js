// Everybody's entries in IndexedDB. Each call is one transaction, and rejects if it fails.

/** @import { Entry } from "./entries.js" */

import { compare } from "./entries.js";

const TABLE = "progress";

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("ninefold", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => T} work
 */
async function transact(mode, work) {
  try {
    const transaction = (await (connection ??= connect())).transaction(TABLE, mode);
    const result = work(transaction.objectStore(TABLE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } catch (error) {
    // The browser may have closed it.
    connection = null;
    throw error;
  }
}

/** @param {string} person */
const allOf = (person) => IDBKeyRange.bound([person], [person, []]);

/** @type {(person: string) => Promise<Entry[]>} */
export const readAll = async (person) =>
  (await transact("readonly", (table) => table.getAll(allOf(person)))).result;

/**
 * Writes entries, but not over later ones of another tab's.
 * @type {(person: string, entries: Entry[]) => Promise<void>}
 */
export const write = (person, entries) =>
  transact("readwrite", (table) => {
    for (const entry of entries) {
      const key = [person, entry.kind, entry.id];
      const old = table.get(key);
      old.onsuccess = () => (old.result && compare(old.result, entry) > 0) || table.put(entry, key);
    }
  });

/**
 * Removes some of a person's entries without a trace, or all of them.
 * @type {(person: string, entries?: Entry[]) => Promise<void>}
 */
export const drop = (person, entries) =>
  transact("readwrite", (table) => {
    const keys = entries?.map(({ kind, id }) => [person, kind, id]) ?? [allOf(person)];
    for (const key of keys) table.delete(key);
  });
