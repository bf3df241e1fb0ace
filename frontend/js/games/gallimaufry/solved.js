/** @import {GallimaufryState, GallimaufrySummary} from "./types.js" */

/** @param {GallimaufryState | GallimaufrySummary} game */
export const solvedIn = (game) =>
  "solved" in game ? game.solved : game.words.filter((word) => word.solved).length;

/** Such as "2 of 5". @param {GallimaufryState | GallimaufrySummary} game */
export const progressOf = (game) =>
  `${solvedIn(game)} of ${"solved" in game ? game.word_count : game.words.length}`;

/** @param {GallimaufryState | GallimaufrySummary} game */
export const isFaceDown = (game) => game.variant === "puzzle";
