// The player's games in IndexedDB, with memory behind it for when that is blocked or full.

import { isFirstRefusal } from "./storage.js";

const SAVES = "games/saves/";
const LOCK = "surefoot/";
const PATIENCE_MS = 20_000;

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

/** @param {string} place a file or a folder */
const within = (place) => IDBKeyRange.bound(place, `${place}\uffff`);

async function connect() {
  const request = indexedDB.open("surefoot", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  /** @type {Promise<never>} */
  const impatient = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  const database = await Promise.race([result(request), impatient]);
  database.onversionchange = () => database.close();
  return database;
}

/** @param {() => void} wake */
export async function openVault(wake) {
  const database = await connect().catch(() => undefined);
  /**
   * What the browser would not take.
   * @type {Map<string, string>}
   */
  const unsaved = new Map();
  /**
   * The game asks for saves and cannot wait, so they are mirrored here.
   * @type {Map<string, string>}
   */
  const saves = new Map();
  /** @type {Set<string | undefined>} */
  let locks = new Set();
  /** @type {{ key?: string, release?: (done: unknown) => void }} */
  let own = {};
  /** @type {string[]} */
  const answers = [];
  let isRefused = false;
  let reads = Promise.resolve();
  const others = new BroadcastChannel("surefoot");

  /** @param {string} place */
  async function entries(place) {
    try {
      if (!database) return [];
      const files = database.transaction("files").objectStore("files");
      const [keys, texts] = await Promise.all([files.getAllKeys(within(place)), files.getAll(within(place))].map(result));
      return keys.map((key, index) => [String(key), String(texts[index])]);
    } catch {
      return [];
    }
  }

  async function lookAgain() {
    const held = await navigator.locks?.query().catch(() => undefined);
    locks = new Set(held?.held?.map((lock) => lock.name));
  }

  /**
   * @param {(files: IDBObjectStore) => void} edit
   * @param {() => void} keepInMemory
   */
  function change(edit, keepInMemory) {
    const refuse = () => {
      keepInMemory();
      isRefused ||= isFirstRefusal();
      wake();
    };
    try {
      if (!database) throw new Error("no database");
      const transaction = database.transaction("files", "readwrite");
      transaction.onabort = refuse;
      edit(transaction.objectStore("files"));
    } catch {
      queueMicrotask(refuse);
    }
  }

  /**
   * @param {string} key
   * @param {string | undefined} text
   */
  function mirror(key, text) {
    if (text === undefined) saves.delete(key);
    else if (key.startsWith(SAVES)) saves.set(key, text);
  }

  for (const [key, text] of await entries(SAVES)) saves.set(key, text);
  await lookAgain();
  others.onmessage = ({ data: [key, text] }) => {
    mirror(key, text);
    lookAgain();
  };
  addEventListener("focus", lookAgain);

  return {
    /** One transaction reads and writes, so that two tabs lose nothing. */
    vaultAppend(/** @type {string} */ key, /** @type {string} */ text) {
      const edit = (/** @type {IDBObjectStore} */ files) => {
        const old = files.get(key);
        old.onsuccess = () => {
          files.put((old.result ?? "") + text, key);
          files.transaction.commit();
        };
      };
      change(edit, () => unsaved.set(key, (unsaved.get(key) ?? "") + text));
    },
    vaultWrite(/** @type {string} */ key, /** @type {string | undefined} */ text) {
      mirror(key, text);
      others.postMessage([key, text]);
      const edit = (/** @type {IDBObjectStore} */ files) => {
        if (text === undefined) files.delete(key);
        else files.put(text, key);
        // Left to itself it would wait for the page to be idle, which a closing tab never is.
        files.transaction.commit();
      };
      change(edit, () => {});
    },
    vaultRead(/** @type {string[]} */ places) {
      const read = async (/** @type {string} */ place) => {
        const stored = SAVES.startsWith(place) ? [...saves] : await entries(place);
        return [...stored, ...[...unsaved].filter(([key]) => key.startsWith(place))].map(([, text]) => text);
      };
      const texts = Promise.all(places.map(read));
      reads = reads.then(async () => {
        answers.push((await texts).flat().join("\n"));
        wake();
      });
    },
    vaultAnswer: () => answers.shift(),
    vaultRefused() {
      const wasRefused = isRefused;
      isRefused = false;
      return wasRefused;
    },
    vaultSaves: () => [...saves].flat(),
    /** The browser lets go of a lock when its tab closes, however that happens. */
    vaultClaim(/** @type {string | undefined} */ key) {
      if (key === own.key) return true;
      if (key !== undefined && locks.has(LOCK + key)) return false;
      locks.delete(LOCK + own.key);
      own.release?.(undefined);
      own = { key };
      const released = new Promise((release) => Object.assign(own, { release }));
      if (key !== undefined) navigator.locks?.request(LOCK + key, () => released).catch(() => {});
      return true;
    },
  };
}
