// Which letters cannot be picked, because they may be gone before a swap of them is played.

/** @import {MoveQueue} from "../../net/queue.js" */
/** @import {Cell} from "../../types.js" */
/** @import {WordSwapState} from "./types.js" */

/** @param {MoveQueue<WordSwapState>} queue */
function isOutOfTime({ confirmed: { clock, status }, asOf }) {
  const running = clock?.mode === "live" && status === "playing";
  return running && performance.now() - asOf >= clock.remaining_ms;
}

/**
 * Only the server knows whether a swap made a word, which could lie anywhere in the rows and
 * columns of its two letters. On a quick link they stay free, so that no tap is lost.
 * @param {MoveQueue<WordSwapState>} queue @param {Cell} cell
 */
export const isLocked = (queue, cell) =>
  isOutOfTime(queue) ||
  queue.awaits("scramble") ||
  (queue.late &&
    queue.waiting.some(({ cells }) =>
      cells?.some(({ row, col }) => row === cell.row || col === cell.col),
    ));
