// Which letter a key means, and where the cursor goes next.
import { at, CELLS, sameCell } from "../../ui/grid.js";
import { slotAt } from "./board.js";

/** @import {Cell} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */

/** The cell whose letter `key` would put in a slot. @param {GallimaufryState} state @param {string} key @param {Cell} slot */
export function cellForKey(state, key, slot) {
  const { code, cell: held } = slotAt(state, slot);
  const usable = CELLS.filter((cell) => {
    const source = at(state.letters, cell);
    return source.code === code && (!source.placed || sameCell(cell, held));
  }).sort((a, b) => Number(sameCell(b, held)) - Number(sameCell(a, held)));
  /** @param {"accent" | "base"} sensitivity */
  const find = (sensitivity) =>
    usable.find((cell) => {
      const { letter } = at(state.letters, cell);
      // English sorting does not pair Turkish ı with its capital I.
      return key.toUpperCase() === letter || !key.localeCompare(letter, "en", { sensitivity });
    });
  // E also types Ê when no plain E fits, for keyboards that lack the accent.
  return find("accent") ?? find("base");
}

/**
 * The slot after this one in an order, passing over other words that are solved.
 * @param {GallimaufryState} state @param {Cell[]} order @param {Cell} slot
 */
export function nextOpen(state, order, slot) {
  const later = order.slice(order.findIndex((cell) => sameCell(cell, slot)) + 1);
  return later.find(({ row }) => row === slot.row || !state.words[row - 1].solved) ?? slot;
}
