// What was given to the form and is not yet saved. It outlasts a reload.
import { playerStorage } from "../../net/player-storage.js";
import { parseJson } from "../../net/request.js";
import { storedToken } from "../../net/token.js";

/**
 * The list as it was given. A file comes before the text.
 * @typedef {{text: string, file: {name: string, base64: string} | null}} Source
 */
/**
 * What the user did to a row. `typed` goes by the source's column, so it follows a swap.
 * `parts` says which of "word" and "clue" they typed in.
 * `stray` is set if they did it after the row's line had gone.
 * @typedef {{word: string, clue: string, out: boolean, typed: Record<number, string>, parts?: string[], stray?: boolean}} Edit
 */
/**
 * @typedef {object} Changes
 * @property {Record<string, Edit>} edits By the row's id.
 * @property {string} [name]
 * @property {string} [language] A tag, or "" for none. It is left out until the user changes it.
 * @property {{word_column?: number, clue_column?: number}} [columns] In place of the guess.
 * @property {boolean} [adding] The list joins the pack's words, and does not replace them.
 * @property {string} [key] The `fingerprint` of an edit whose save has had no response.
 */

/** Tells one version of a pack from another. @param {string} name @param {{word: string, clue: string}[]} entries */
export function fingerprint(name, entries) {
  const text = JSON.stringify([name, entries.map(({ word, clue }) => [word, clue])]);
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (hash * 65599 + text.charCodeAt(at)) % 2 ** 36;
  return `${hash}`;
}

/** @type {Set<string>} */
const opened = new Set();
// Only where storage is full or blocked is there anything to lose.
addEventListener(
  "beforeunload",
  (event) => [...opened].some(playerStorage().isUnsaved) && event.preventDefault(),
);

/** @param {string} id The pack's, or "new". */
export function openDraft(id) {
  // Apart, so that an edit does not write a large list again.
  const keys = { source: `pack-list.${id}`, changes: `pack-changes.${id}` };
  opened.add(keys.source).add(keys.changes);
  let token = storedToken();
  /** The draft stays with its writer, even if another tab switches to somebody else. */
  function storage() {
    token ??= storedToken();
    return playerStorage(token);
  }
  const draft = {
    /** @type {Source} */
    source: { text: "", file: null, ...parseJson(storage().recall(keys.source)) },
    /** @type {Changes} */
    changes: { edits: {}, ...parseJson(storage().recall(keys.changes)) },
    hasList: () => !!(draft.source.file || draft.source.text.trim()),
    isEmpty: () =>
      !draft.hasList() &&
      !draft.changes.name &&
      draft.changes.language === undefined &&
      !Object.keys(draft.changes.edits).length,
    /** @param {Partial<Source>} source */
    setSource(source) {
      Object.assign(draft.source, source);
      storage().remember(keys.source, draft.hasList() ? JSON.stringify(draft.source) : null);
      draft.change({});
    },
    /** @param {Partial<Changes>} changes */
    change(changes) {
      Object.assign(draft.changes, { key: undefined }, changes);
      storage().remember(keys.changes, draft.isEmpty() ? null : JSON.stringify(draft.changes));
    },
    forget() {
      for (const key of Object.values(keys)) storage().remember(key, null);
    },
  };
  return draft;
}

/** @typedef {ReturnType<typeof openDraft>} Draft */
