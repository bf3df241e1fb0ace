// Each move with its preview. The server's answer always replaces the preview.
import { t } from "../../lib/i18n.js";
import { at, sameCell } from "../../ui/grid.js";

/** @import {Cell, Move} from "../../types.js" */
/** @import {WordSwapState} from "./types.js" */

/**
 * A swap of the letters that the player saw. It is dropped if either has been replaced by the
 * time its turn comes, even by the same letter.
 * @param {Cell} a @param {Cell} b @param {string[]} letters @returns {Move<WordSwapState>}
 */
export function swap(a, b, letters) {
  return {
    name: "swap",
    args: [a, b, letters],
    label: t("the swap of {first} and {second}", { first: letters[0], second: letters[1] }),
    cells: [a, b],
    body: { a, b },
    isSpoiledBy: (state, previous) =>
      (previous.unlocked && !state.unlocked) ||
      [a, b].some((cell) => wasScored(cell, state, previous)),
    applies: ({ board }) =>
      [a, b].every((cell, index) => board && at(board, cell).letter === letters[index]),
    preview({ board }) {
      if (!board) return;
      [board[a.row - 1][a.col - 1], board[b.row - 1][b.col - 1]] = [at(board, b), at(board, a)];
    },
  };
}

/** @param {Cell} cell @param {WordSwapState} state @param {WordSwapState} previous */
export function wasScored(cell, state, previous) {
  const words = state.words.length > previous.words.length ? state.last_swap?.words : [];
  return !!words?.some((word) => word.cells.some((other) => sameCell(other, cell)));
}

/** Whether Pause and Scramble can be used. @param {WordSwapState} state */
export const hasPowers = (state) => state.unlocked && state.status === "playing";

/** @returns {Move<WordSwapState>} */
export const pause = () => ({
  name: "pause",
  label: t("Pause"),
  isMoot: (state) => state.status === "paused",
  applies: hasPowers,
  preview: (draft) => Object.assign(draft, { status: "paused", board: null }),
});

/** @returns {Move<WordSwapState>} */
export const scramble = () => ({
  name: "scramble",
  label: t("Scramble"),
  applies: hasPowers,
  preview: (draft) => Object.assign(draft, { unlocked: false }),
});

/** @returns {Move<WordSwapState>} */
export const resume = () => ({
  name: "resume",
  label: t("Resume"),
  applies: (state) => state.status === "paused",
  isMoot: (state) => state.status === "playing",
});
