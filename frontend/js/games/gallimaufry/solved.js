/** @import {GallimaufryState, GallimaufrySummary} from "./types.js" */

/** @param {GallimaufryState | GallimaufrySummary} game */
export const solvedIn = (game) =>
  "solved" in game ? game.solved : game.words.filter((word) => word.solved).length;
