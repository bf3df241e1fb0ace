// Storage can be blocked or full. A value then lasts as long as the page does.

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(`sixgrid.${key}`);
  } catch {
    return null;
  }
}

/** Whether a reload would lose the key's value. @param {string} key */
export const isUnsaved = (key) => !!unsaved.get(key);

/** @param {string} key @param {string | null} value Null forgets the key. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`sixgrid.${key}`);
    else localStorage.setItem(`sixgrid.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
