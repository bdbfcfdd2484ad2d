// The timer's history in IndexedDB: one document, the same as the program's times.json.

const DATABASE = "cubecoach";
const VERSION = 1;
const STORE = "documents";
const KEY = "times";

export const history = {
  read: () => transact("readonly"),
  /** @param {(old: Uint8Array) => Uint8Array | null} change gives null to leave the document as it is */
  update: (change) => transact("readwrite", change),
};

/**
 * Reads and writes in one transaction, so no other tab can come between. Each has
 * a connection of its own, since Safari drops those of a page in the background.
 * @param {IDBTransactionMode} mode
 * @param {(old: Uint8Array) => Uint8Array | null} [change]
 * @returns {Promise<Uint8Array>} the document as it was
 */
async function transact(mode, change) {
  const database = await open();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    const store = transaction.objectStore(STORE);
    const reading = store.get(KEY);
    const old = () => reading.result ?? new Uint8Array();
    reading.onsuccess = () => {
      const changed = change?.(old());
      if (changed) store.put(changed, KEY);
    };
    transaction.oncomplete = () => resolve(old());
    transaction.onabort = () => reject(transaction.error);
    database.close(); // once the transaction has ended
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}
