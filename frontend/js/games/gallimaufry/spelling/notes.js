// Where the player is in their latest spelling game, so that a reload brings them back there.
import { playerStorage } from "../../../net/player-storage.js";
import { parseJson } from "../../../net/request.js";

/**
 * @typedef {object} Notes
 * @property {string} id The game's.
 * @property {number[]} passed The rows that the player has solved and moved on from.
 * @property {boolean} [begun] Whether they have left the first page.
 * @property {{row: number, text: string}} [draft] What they have written so far.
 * @property {boolean} [looks] Whether they see each word instead of hearing it.
 */

const KEY = "spelling";

/** @param {import("../types.js").GallimaufryState} state */
export function openNotes({ id, words }) {
  const storage = playerStorage();
  /** @type {Notes | undefined} */
  const stored = parseJson(storage.recall(KEY));
  const passed = words.flatMap(({ solved }, index) => (solved ? [index + 1] : []));
  /** @type {Notes} */
  const notes = stored?.id === id ? stored : { id, passed, looks: stored?.looks };
  /** @param {Partial<Notes>} changes */
  const keep = (changes) => storage.remember(KEY, JSON.stringify(Object.assign(notes, changes)));
  return { notes, keep };
}

/** @typedef {ReturnType<typeof openNotes>} Notebook */
