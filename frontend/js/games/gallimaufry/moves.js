// Each move with its preview. The server's answer always replaces the preview.
import { t } from "../../lib/i18n.js";
import { at, CELLS, sameCell } from "../../ui/grid.js";
import { slotAt } from "./board.js";
import { isKnownRight, noteRevealed } from "./revealed.js";

/** @import {Cell} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */
/** @typedef {import("../../types.js").Move<GallimaufryState>} Move */

/** @param {Cell} slot */
const address = (slot) => ({ word: slot.row, slot: slot.col });

/** @param {GallimaufryState} draft @param {Cell} slot */
function vacate(draft, slot) {
  const { cell } = slotAt(draft, slot);
  if (cell) at(draft.letters, cell).placed = false;
  Object.assign(slotAt(draft, slot), { letter: null, cell: null });
  Object.assign(draft.words[slot.row - 1], { solved: false, answer: null });
}

/**
 * The cell itself if it is free, or else a free one with the same letter and code: an earlier
 * reveal may have taken the very tile that the player chose.
 * @param {GallimaufryState} state @param {Cell} cell
 */
function freeTwin({ letters }, cell) {
  const wanted = at(letters, cell);
  return [cell, ...CELLS].find((other) => {
    const { letter, code, placed } = at(letters, other);
    return !placed && letter === wanted.letter && code === wanted.code;
  });
}

/** The server's `select` toggles, so this one says which way it means. @param {Cell} cell @param {boolean} on @returns {Move} */
export const select = (cell, on) => ({
  name: "select",
  args: [cell, on],
  bodyFor: (state) => ({ cell: freeTwin(state, cell) }),
  applies(state) {
    const twin = freeTwin(state, cell);
    return !!twin && sameCell(state.selected, twin) !== on;
  },
  preview(draft) {
    draft.selected = (on && freeTwin(draft, cell)) || null;
  },
});

/** @param {Cell} cell @param {Cell} slot @returns {Move} */
export const place = (cell, slot) => ({
  name: "place",
  args: [cell, slot],
  label: t("a letter in word {row}, slot {col}", { ...slot }),
  cells: [slot],
  bodyFor: (state) => ({ ...address(slot), cell: freeTwin(state, cell) }),
  applies: (state) => !!freeTwin(state, cell),
  isMoot: (state) => slotAt(state, slot).letter === at(state.letters, cell).letter,
  preview(draft) {
    const twin = freeTwin(draft, cell) ?? cell;
    const source = at(draft.letters, twin);
    vacate(draft, slot);
    source.placed = true;
    Object.assign(slotAt(draft, slot), { letter: source.letter, cell: twin });
    draft.selected = null;
  },
});

/** @param {Cell} slot @returns {Move} */
export const remove = (slot) => ({
  name: "remove",
  args: [slot],
  label: t("emptying word {row}, slot {col}", { ...slot }),
  cells: [slot],
  body: address(slot),
  applies: (state) => slotAt(state, slot).cell !== null,
  isMoot: (state) => slotAt(state, slot).cell === null,
  preview: (draft) => vacate(draft, slot),
});

/** @param {Cell} slot @returns {Move} */
export const reveal = (slot) => ({
  name: "reveal",
  args: [slot],
  label: t("the reveal in word {row}, slot {col}", { ...slot }),
  cells: [slot],
  body: address(slot),
  applies: (state) => !isKnownRight(state, slot),
  onPlayed: (state) => noteRevealed(state, slot),
});

/** @param {number} word @returns {Move} */
export const clue = (word) => ({
  name: "clue",
  args: [word],
  label: t("opening the clue of word {row}", { row: word }),
  body: { word },
  applies: (state) => state.words[word - 1].clue === null,
  isMoot: (state) => state.words[word - 1].clue !== null,
});

/** @param {number} word @param {string} text @returns {Move} */
export const spell = (word, text) => ({
  name: "spell",
  args: [word, text],
  label: t("your spelling of word {row}", { row: word }),
  body: { word, text },
  applies: (state) => !state.words[word - 1].attempt,
  isMoot: (state) => state.words[word - 1].attempt === text,
  preview(draft) {
    draft.words[word - 1].attempt = text;
  },
});
