// One tap for a letter: which letters an empty slot can take, and which slot is ready after it.
import { at, CELLS, sameCell } from "../../ui/grid.js";

/** @import {Cell} from "../../types.js" */
/** @import {Marks, Position} from "./board.js" */

/** The cells of the free letters that have a code. @param {Position} state @param {number} code */
export const freeCells = ({ letters }, code) =>
  CELLS.filter((cell) => at(letters, cell).code === code && !at(letters, cell).placed);

/** Those letters, each once. @param {Position} state @param {number} code */
export const freeFaces = (state, code) =>
  [...new Set(freeCells(state, code).map((cell) => at(state.letters, cell).letter))].sort();

/** The cells whose letters a tap would put at the cursor. @param {Position} state @param {Marks} marks */
export function litCells(state, { picking, cursor }) {
  if (!picking || !cursor || state.selected) return [];
  const { letter, code } = state.words[cursor.row - 1].slots[cursor.col - 1];
  return letter ? [] : freeCells(state, code);
}

/**
 * The empty slot that is ready after this one. Its own word is finished first.
 * @param {Position} state @param {Cell[]} slots Every slot, in reading order. @param {Cell} slot
 */
export function nextEmpty({ words }, slots, slot) {
  const index = slots.findIndex((each) => sameCell(each, slot));
  const empty = [...slots.slice(index + 1), ...slots.slice(0, index)].filter(
    ({ row, col }) => !words[row - 1].slots[col - 1].letter,
  );
  return empty.find(({ row }) => row === slot.row) ?? empty.at(0);
}

/**
 * The nearest letter before a slot, in a word that is not solved.
 * @param {Position} state @param {Cell[]} slots Every slot, in reading order. @param {Cell} slot
 */
export function previousFilled({ words }, slots, slot) {
  const index = slots.findIndex((each) => sameCell(each, slot));
  return slots
    .slice(0, index)
    .findLast(({ row, col }) => !words[row - 1].solved && words[row - 1].slots[col - 1].letter);
}
