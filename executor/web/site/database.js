// IndexedDB, as a store of bytes under paths.

/** @typedef {Map<string, Uint8Array | undefined>} Files A path with no bytes has no file. */

const STORE = "files";
/** Milliseconds. Safari sometimes never answers, and the game must start all the same. */
const PATIENCE = 15_000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("quarrel", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = request.result.onclose = disconnect;
      resolve(request.result);
    };
    setTimeout(reject, PATIENCE, new Error("IndexedDB does not answer"));
  });

function disconnect() {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = undefined;
}

/**
 * Gives what `act` has put in its map, once the transaction has committed.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore, files: Files) => Promise<void>} act
 */
async function transact(mode, act) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(STORE, mode, { durability: "strict" });
    /** @type {Files} */
    const files = new Map();
    await new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      const acting = act(transaction.objectStore(STORE), files);
      // A transaction with nothing to do completes too, so that alone proves no save.
      transaction.oncomplete = () => resolve(acting);
      acting.catch((error) => {
        reject(error);
        transaction.abort();
      });
    });
    return files;
  } catch (error) {
    // Browsers drop connections, and a new one may work.
    disconnect();
    throw error;
  }
}

/**
 * A request that fails aborts its transaction, which reports it.
 * @type {<T>(request: IDBRequest<T>) => Promise<T>}
 */
const answer = (request) =>
  new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });

/** @param {string[]} [paths] Without them, every file. */
export const load = (paths) =>
  transact("readonly", async (store, files) => {
    const wanted = paths ?? (await answer(store.getAllKeys())).map(String);
    await Promise.all(wanted.map(async (path) => files.set(path, await answer(store.get(path)))));
  });

/**
 * No other tab can write between the reading of the file and the storing of what `decide` gives.
 * @param {string} path
 * @param {(stored: Uint8Array | undefined, paths: IDBValidKey[]) => Files} decide
 */
export const update = (path, decide) =>
  transact("readwrite", async (store, files) => {
    const [stored, paths] = await Promise.all([
      answer(store.get(path)),
      answer(store.getAllKeys()),
    ]);
    for (const [name, bytes] of decide(stored, paths)) {
      files.set(name, bytes);
      if (!bytes) {
        store.delete(name);
      } else if (bytes !== stored) {
        store.put(bytes, name);
      }
    }
    // Or it would wait for another turn of the page, which may be closing.
    store.transaction.commit();
  });

// An open connection can keep a page out of the back/forward cache.
addEventListener("pagehide", disconnect);
