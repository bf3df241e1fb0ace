// The grades of Ten Swaps, as squares and as words.
import { formatNumber } from "../../lib/format.js";
import { inContext, t } from "../../lib/i18n.js";

/** @import {Square} from "../../ui/squares.js" */

export const SWAPS = 10;

/** @returns {Record<string, Square>} */
export const gradeSquares = () => ({
  great: { look: "green", mark: "★", name: inContext("grade of a swap", "Great") },
  good: { look: "yellow", mark: "●", name: inContext("grade of a swap", "Good") },
  weak: { look: "orange", mark: "○", name: inContext("grade of a swap", "Weak") },
  miss: { look: "blank", mark: "×", name: inContext("grade of a swap", "Miss") },
});

/** A square for each of the ten swaps, played or not. @param {string[]} grades @returns {Square[]} */
export const squaresOf = (grades) =>
  Array.from(
    { length: SWAPS },
    (_, index) =>
      gradeSquares()[grades[index]] ?? {
        look: "unplayed",
        mark: `${index + 1}`,
        name: t("Not played"),
      },
  );

/** What the latest grade means, or before the first swap what to do. @param {string[]} grades */
export function explainGrade(grades) {
  /** @type {Record<string, string>} */
  const meanings = {
    great: t("Great! That was among the best swaps there."),
    good: t("Good, but a better swap was there."),
    weak: t("Weak. A far better swap was there."),
    miss: t("That made no word of four letters or more."),
  };
  return (
    meanings[grades.at(-1) ?? ""] ??
    t("Swap any two letters to make a word of four letters or more.")
  );
}

/** A share of the points, rounded down so that 100% means that nothing was missed. @param {number} share */
export const formatShare = (share) =>
  formatNumber(Math.floor(share * 100 + 1e-9) / 100, { style: "percent" });
