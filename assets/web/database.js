// The files of the player's games, in IndexedDB. The other side is src/platform/web/game_files.rs.

const SAVES = "games/saves/";
/** What is added to a save is stored apart from it, so that adding needs no read and outlasts a closing tab. */
const PARTS = "parts/";
const LOCK = "surefoot/";
const PATIENCE_MS = 20_000;
const TIMEOUT = "timeout";
/** How a browser says that this page may have no database, and so has none to lose. */
const FORBIDDEN = ["SecurityError", "InvalidStateError", "ReferenceError", "TypeError"];

/** @type {Promise<IDBDatabase | undefined> | undefined} */
let connection;
let hasConnected = false;
/**
 * The number of the next part of each save that this tab has read or written.
 * @type {Map<string, number>}
 */
const nextParts = new Map();
/** @type {Map<string, (done: unknown) => void>} */
const locks = new Map();

/** @param {string} start */
const beginningWith = (start) => IDBKeyRange.bound(start, `${start}\uffff`);
/** @param {string} key */
const partsOf = (key) => `${PARTS}${key}/`;

/**
 * One that does not come in time goes on failing at once, until it has.
 * @returns {Promise<IDBDatabase | undefined>}
 */
function connect() {
  connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("surefoot", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      hasConnected = true;
      connection = Promise.resolve(request.result);
      resolve(request.result);
    };
    request.onerror = () => {
      connection = undefined;
      reject(request.error);
    };
    setTimeout(reject, PATIENCE_MS, new Error(TIMEOUT));
  }).catch((error) => {
    if (hasConnected && error?.message !== TIMEOUT) connection = undefined;
    if (hasConnected || !FORBIDDEN.includes(error?.name)) throw error;
  });
  return connection;
}

/**
 * Gives the results of the requests, once their transaction is complete.
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest[]} request
 * @returns {Promise<unknown[][]>}
 */
async function attempt(mode, request) {
  const database = await connect();
  if (!database && mode === "readonly") return [];
  if (!database) throw new Error("no database");
  try {
    const transaction = database.transaction("files", mode);
    const requests = request(transaction.objectStore("files"));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return requests.map(({ result }) => result);
  } catch (error) {
    database.close();
    connection = undefined;
    throw error;
  }
}

/**
 * A browser may close the connection at any time, as iOS does in the background, so a failure gets a second try.
 * @type {typeof attempt}
 */
function transact(mode, request) {
  return attempt(mode, request)
    .catch(() => attempt(mode, request))
    .catch((error) => Promise.reject(String(error?.message || error?.name || error)));
}

/** @param {string} folder */
export async function listFiles(folder) {
  const [keys = []] = await transact("readonly", (files) => [files.getAllKeys(beginningWith(`${folder}/`))]);
  return JSON.stringify(keys);
}

/** @param {string} folder */
export async function measureFiles(folder) {
  const [keys = [], texts, partKeys = [], parts] = await transact("readonly", (files) =>
    [`${folder}/`, `${PARTS}${folder}/`].map(beginningWith).flatMap((range) => [files.getAllKeys(range), files.getAll(range)]),
  );
  const sizes = new Map(keys.map((key, index) => [String(key), String(texts[index]).length]));
  partKeys.forEach((part, index) => {
    const key = String(part).slice(PARTS.length, String(part).lastIndexOf("/"));
    if (sizes.has(key)) sizes.set(key, Number(sizes.get(key)) + String(parts[index]).length);
  });
  return JSON.stringify([...sizes]);
}

/** @param {string} key */
export async function readFile(key) {
  const ranges = [key, beginningWith(partsOf(key))];
  const [text = [], parts = []] = await transact("readonly", (files) => ranges.map((range) => files.getAll(range)));
  if (key.startsWith(SAVES)) nextParts.set(key, Math.max(parts.length, nextParts.get(key) ?? 0));
  return [...text, ...parts].join("");
}

/**
 * @param {string} key
 * @param {string} text
 */
export async function appendToFile(key, text) {
  const part = nextParts.get(key);
  await transact("readwrite", (files) => {
    if (part === undefined) {
      // One transaction reads and writes, so that two tabs lose nothing.
      const old = files.get(key);
      old.onsuccess = () => files.put((old.result ?? "") + text, key);
    } else {
      files.put(text, partsOf(key) + String(part).padStart(9, "0"));
      // Left to itself it would wait for the page to be idle, which a closing tab never is.
      files.transaction.commit();
    }
    return [];
  });
  if (part !== undefined) nextParts.set(key, part + 1);
}

/**
 * @param {string} key
 * @param {string | undefined} text `undefined` removes
 */
export async function replaceFile(key, text) {
  await transact("readwrite", (files) => {
    files.delete(beginningWith(partsOf(key)));
    if (text === undefined) files.delete(key);
    else files.put(text, key);
    files.transaction.commit();
    return [];
  });
  if (text !== undefined && key.startsWith(SAVES)) nextParts.set(key, 0);
  else nextParts.delete(key);
}

/**
 * The browser lets go of a lock when its tab closes, however that happens. Without locks, no tab has one.
 * @param {string} key
 * @returns {Promise<boolean>}
 */
export function lockFile(key) {
  return new Promise((answer) => {
    const hold = (/** @type {Lock | null} */ lock) => {
      answer(Boolean(lock));
      return lock && new Promise((release) => locks.set(key, release));
    };
    if (navigator.locks) navigator.locks.request(LOCK + key, { ifAvailable: true }, hold).catch(() => answer(true));
    else answer(true);
  });
}

/** @param {string} key */
export function unlockFile(key) {
  locks.get(key)?.(undefined);
  locks.delete(key);
  // Another tab may add to it now.
  nextParts.delete(key);
}
