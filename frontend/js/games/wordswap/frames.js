// Each position of a finished game, from the stored outcomes alone: no rule is played again, so
// a change to the rules or the dictionary cannot change a replay.
import { plural, t } from "../../lib/i18n.js";

/** @import {Cell, Schemas} from "../../types.js" */
/** @import {WordSwapState} from "./types.js" */

/** Such as "CAT, DOG: 60 points". @param {Schemas["SwapResult"]} swap */
export function describeSwap({ words, points }) {
  if (!words.length) return t("No word");
  const made = words.map(({ word }) => word).join(", ");
  return plural(points, "{words}: {count} point", "{words}: {count} points", { words: made });
}

/**
 * @typedef {object} SwapFrame
 * @property {Pick<WordSwapState, "board" | "score" | "clock" | "grades" | "words" | "best_word" | "language">} state
 * @property {string} text
 * @property {number} elapsed
 * @property {number} version
 * @property {string} [move] The move that led here.
 * @property {Schemas["SwapResult"] & {a: Cell, b: Cell}} [swap] That move, if it was a swap.
 */

/** @type {Record<string, string>} */
const OTHER_MOVES = {
  scramble: t("Scrambles"),
  pause: t("Pauses"),
  resume: t("Resumes"),
  resign: t("Gives up"),
  timeout: t("Time runs out"),
};

/** @param {Schemas["WordSwapReplay"]} replay */
export function framesOf({ start, moves }) {
  /** @type {SwapFrame[]} */
  const frames = [{ state: start, text: t("The deal"), elapsed: 0, version: 0 }];
  let { words, best_word, grades } = start;
  for (const { move, input, outcome, version } of moves) {
    const { board, score, clock } = outcome;
    if (grades && outcome.grade) grades = [...grades, outcome.grade];
    if (outcome.words.length) words = [...words, ...outcome.words];
    for (const word of outcome.words) if (word.points > (best_word?.points ?? 0)) best_word = word;
    const cells = /** @type {{a: Cell, b: Cell}} */ (input);
    frames.push({
      state: { board, score, clock, grades, words, best_word, language: start.language },
      text: OTHER_MOVES[move] ?? describeSwap(outcome),
      elapsed: outcome.elapsed_ms,
      version,
      move,
      swap: move === "swap" ? { ...outcome, ...cells } : undefined,
    });
  }
  return frames;
}
