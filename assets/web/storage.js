// The player's files in localStorage, with memory behind it for when that is blocked or full.

const PREFIX = "surefoot/";

/**
 * What the browser would not take; `undefined` is a removal.
 * @type {Map<string, string | undefined>}
 */
const unsaved = new Map();
const RETRY_MS = 5_000;
let retry = 0;

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
export function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export function stored(key) {
  return unsaved.has(key) ? unsaved.get(key) : (attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined);
}

export function storedKeys() {
  const saved = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...saved.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => stored(key) !== undefined);
}

/**
 * False where the browser refuses. It is then tried again, for as long as the page is open.
 * @param {string} key
 * @param {string | undefined} text
 */
export function store(key, text) {
  unsaved.set(key, text);
  attempt((storage) => {
    if (text === undefined) storage.removeItem(PREFIX + key);
    else storage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
  clearTimeout(retry);
  if (unsaved.size > 0) retry = setTimeout(storeUnsaved, RETRY_MS);
  return !unsaved.has(key);
}

function storeUnsaved() {
  for (const [key, text] of [...unsaved]) store(key, text);
}
