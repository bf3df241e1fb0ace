// Each move with its preview. The server's answer always replaces the preview.
import { at, sameCell } from "../../ui/grid.js";

/** @import {Cell, Move} from "../../types.js" */
/** @import {WordSwapState} from "./types.js" */

/**
 * A swap of the letters that the player saw. It is dropped if either has been replaced by the
 * time its turn comes, even by the same letter.
 * @param {WordSwapState} seen @param {Cell} a @param {Cell} b @returns {Move<WordSwapState>}
 */
export function swap(seen, a, b) {
  let replaced = false;
  return {
    name: "swap",
    body: { a, b },
    notice(state, previous) {
      replaced ||= [a, b].some((cell) => wasScored(cell, state, previous));
    },
    applies: ({ board }) =>
      !replaced &&
      [a, b].every(
        (cell) => board && seen.board && at(board, cell).letter === at(seen.board, cell).letter,
      ),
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
  applies: hasPowers,
  preview: (draft) => Object.assign(draft, { status: "paused", board: null }),
});

/** @returns {Move<WordSwapState>} */
export const scramble = () => ({
  name: "scramble",
  applies: hasPowers,
  preview: (draft) => Object.assign(draft, { unlocked: false }),
});

/** @returns {Move<WordSwapState>} */
export const resume = () => ({ name: "resume", applies: (state) => state.status === "paused" });
