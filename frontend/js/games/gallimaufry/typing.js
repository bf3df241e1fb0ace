// Which letter a key means, and where the cursor goes next.
import { at, CELLS, sameCell } from "../../ui/grid.js";
import { slotAt } from "./board.js";

/** @import {Cell} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */

/** In a game that has a Turkish İ, that is the capital of i. @param {GallimaufryState} state @param {string} key */
export const capitalOf = ({ letters }, key) =>
  key.toLocaleUpperCase(letters.flat().some(({ letter }) => letter === "İ") ? "tr" : "en");

/** How to spell the letters that many keyboards and most games lack. @type {Record<string, string>} */
export const SPELT = { Œ: "OE", Æ: "AE", ẞ: "SS" };

/** A key such as ß or œ types two letters, in a game that has no tile for it. @param {GallimaufryState} state @param {string} key */
export function keysFor({ letters }, key) {
  const capital = key === "ß" ? "ẞ" : key.toUpperCase();
  const hasTile = letters.flat().some(({ letter }) => letter === capital || letter === key);
  return SPELT[capital] && !hasTile ? [...SPELT[capital]] : [key];
}

/**
 * The first of some cells whose letter `key` types.
 * @param {GallimaufryState} state @param {Cell[]} cells @param {string} key @param {(cell: Cell) => string} letterOf
 */
function findKey(state, cells, key, letterOf) {
  const capital = capitalOf(state, key);
  /** @param {"accent" | "base"} sensitivity */
  const find = (sensitivity) =>
    cells.find(
      (cell) =>
        letterOf(cell) &&
        // S also types the last tile of GIRLS', which carries the apostrophe.
        !key.localeCompare(letterOf(cell).replace(/['׳]+$/, ""), "en", { sensitivity }),
    );
  // E also types Ê when no plain E fits, for keyboards that lack the accent.
  return cells.find((cell) => letterOf(cell) === capital) ?? find("accent") ?? find("base");
}

/** The cell whose letter `key` would put in a slot. @param {GallimaufryState} state @param {string} key @param {Cell} slot */
export function cellForKey(state, key, slot) {
  const { code, cell: held } = slotAt(state, slot);
  const usable = CELLS.filter((cell) => {
    const source = at(state.letters, cell);
    return source.code === code && (!source.placed || sameCell(cell, held));
  }).sort((a, b) => Number(sameCell(b, held)) - Number(sameCell(a, held)));
  return findKey(state, usable, key, (cell) => at(state.letters, cell).letter);
}

/**
 * The slot that holds a letter which `key` could have put in this one. Solved words come last.
 * @param {GallimaufryState} state @param {string} key @param {Cell} slot
 */
export function holderOf(state, key, slot) {
  /** @param {Cell} cell */
  const solved = ({ row }) => Number(state.words[row - 1].solved);
  const { code } = slotAt(state, slot);
  const alike = state.words.flatMap(({ slots }, row) =>
    slots.flatMap((other, col) => (other.code === code ? [{ row: row + 1, col: col + 1 }] : [])),
  );
  alike.sort((a, b) => solved(a) - solved(b));
  return findKey(state, alike, key, (other) => slotAt(state, other).letter ?? "");
}

/** Whether keys fit a word's codes from its first slot on. @param {GallimaufryState} state @param {number} row @param {string[]} keys */
export const beginsWord = (state, row, keys) =>
  keys.length <= state.words[row - 1].slots.length &&
  keys.every((key, index) => {
    const slot = { row, col: index + 1 };
    return cellForKey(state, key, slot) ?? holderOf(state, key, slot);
  });

/**
 * The slot after this one in an order, passing over other words that are solved.
 * @param {GallimaufryState} state @param {Cell[]} order @param {Cell} slot
 */
export function nextOpen(state, order, slot) {
  const later = order.slice(order.findIndex((cell) => sameCell(cell, slot)) + 1);
  return later.find(({ row }) => row === slot.row || !state.words[row - 1].solved) ?? slot;
}
