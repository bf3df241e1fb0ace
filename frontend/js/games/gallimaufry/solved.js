import { plural, t } from "../../lib/i18n.js";

/** @import {GallimaufryState, GallimaufrySummary} from "./types.js" */

/** @param {GallimaufryState | GallimaufrySummary} game */
export const solvedIn = (game) =>
  "solved" in game ? game.solved : game.words.filter((word) => word.solved).length;

/** @param {GallimaufryState | GallimaufrySummary} game */
export const countsOf = (game) => ({
  solved: solvedIn(game),
  all: "solved" in game ? game.word_count : game.words.length,
});

/** @param {GallimaufryState | GallimaufrySummary} game */
export const wordsSolved = (game) => t("{solved} of {all} words", countsOf(game));

/** @param {number} count */
export const revealCount = (count) => plural(count, "{count} reveal", "{count} reveals");

/** @param {number} count */
export const clueCount = (count) => plural(count, "{count} clue", "{count} clues");

/** @param {GallimaufryState} state */
export const isFromPack = ({ category }) => /^[0-9a-f]{24}$/.test(category.id);

/** The language of the words and clues. A pack may have none. @param {GallimaufryState} state */
export const languageOf = (state) => (isFromPack(state) ? state.category.language : state.language);

/** @param {GallimaufryState | GallimaufrySummary} game */
export const isFaceDown = (game) => game.variant === "puzzle";
