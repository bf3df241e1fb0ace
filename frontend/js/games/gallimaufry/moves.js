// Each move with its preview. The server's answer always replaces the preview.
import { at, sameCell } from "../../ui/grid.js";
import { slotAt } from "./board.js";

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

/** The server's `select` toggles, so this one says which way it means. @param {Cell} cell @param {boolean} on @returns {Move} */
export const select = (cell, on) => ({
  name: "select",
  body: { cell },
  applies: (state) => !at(state.letters, cell).placed && sameCell(state.selected, cell) !== on,
  preview(draft) {
    draft.selected = on ? cell : null;
  },
});

/** @param {Cell} cell @param {Cell} slot @returns {Move} */
export const place = (cell, slot) => ({
  name: "place",
  body: { ...address(slot), cell },
  applies: (state) => !at(state.letters, cell).placed,
  preview(draft) {
    const source = at(draft.letters, cell);
    vacate(draft, slot);
    source.placed = true;
    Object.assign(slotAt(draft, slot), { letter: source.letter, cell });
    draft.selected = null;
  },
});

/** @param {Cell} slot @returns {Move} */
export const remove = (slot) => ({
  name: "remove",
  body: address(slot),
  applies: (state) => slotAt(state, slot).cell !== null,
  preview: (draft) => vacate(draft, slot),
});

/** @param {Cell} slot @returns {Move} */
export const reveal = (slot) => ({ name: "reveal", body: address(slot) });
