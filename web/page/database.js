// IndexedDB: the database "headstring", whose one store holds each file under its path.

/** @typedef {{ path: string, content: Uint8Array<ArrayBuffer>, modified: number }} StoredFile */
/** @typedef {{ written?: StoredFile, removed?: string }} Change */

const VERSION = 1;
const FILES = "files";
/** @type {IDBDatabase | undefined} */
let database;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const opening = indexedDB.open("headstring", VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: "path" });
  const opened = await result(opening);
  // A browser may close it, and a later release may need it closed. The next write opens it again.
  opened.onclose = opened.onversionchange = () => {
    opened.close();
    database = undefined;
  };
  return (database = opened);
}

/** @returns {Promise<StoredFile[]>} */
export async function readAll() {
  return result((await connect()).transaction(FILES).objectStore(FILES).getAll());
}

/**
 * Makes the whole change or none of it. It is committed at once, so that it outlives the page.
 * @param {Change} change
 */
export async function keep({ written, removed }) {
  const transaction = (database ?? (await connect())).transaction(FILES, "readwrite");
  if (removed) transaction.objectStore(FILES).delete(removed);
  if (written) transaction.objectStore(FILES).put(written);
  transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
