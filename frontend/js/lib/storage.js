// The browser's storage, under the prefix "sixgrid.". Storage can be blocked or full, and a value
// then lasts as long as the page does.
//
// Use `recall` and `remember` directly for a preference of the device, such as the theme. Whatever
// belongs to a player goes through net/player-storage.js, so that it is cleared with them.

const PREFIX = "sixgrid.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Stores a value, or removes the key if the value is null. @param {string} key @param {string | null} value */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    if (value === null) unsaved.delete(key);
    else unsaved.set(key, value);
  }
}

/** Says whether a reload would lose the key's value. @param {string} key */
export const isUnsaved = (key) => unsaved.has(key);

function savedKeys() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Lists the keys that begin with a prefix, in order. @param {string} prefix */
export const keysUnder = (prefix) =>
  [...new Set([...savedKeys(), ...unsaved.keys()])].filter((key) => key.startsWith(prefix)).sort();

/**
 * Calls the listener when another tab writes or removes a key that begins with the prefix.
 * @param {string} prefix @param {() => void} listener @param {AbortSignal} [signal]
 */
export function watchStorage(prefix, listener, signal) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + prefix) && listener(), {
    signal,
  });
}
