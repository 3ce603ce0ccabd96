// The player's files in localStorage, with memory behind it for when that is blocked or full.

const PREFIX = "surefoot/";

/**
 * What the browser would not take; `undefined` is a removal.
 * @type {Map<string, string | undefined>}
 */
const unsaved = new Map();
let hasRefused = false;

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
 * False only at the first refusal, so that the player is told once.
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
  return !(unsaved.has(key) && isFirstRefusal());
}

export function isFirstRefusal() {
  const isFirst = !hasRefused;
  hasRefused = true;
  return isFirst;
}
