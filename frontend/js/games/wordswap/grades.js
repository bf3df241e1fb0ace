// The grades of Ten Swaps, as squares and as words.

/** @import {Square} from "../../ui/squares.js" */

export const SWAPS = 10;

/** @returns {Record<string, Square>} */
export const gradeSquares = () => ({
  great: { look: "green", mark: "★", name: "Great" },
  good: { look: "yellow", mark: "●", name: "Good" },
  weak: { look: "orange", mark: "○", name: "Weak" },
  miss: { look: "blank", mark: "×", name: "Miss" },
});

/** A square for each of the ten swaps, played or not. @param {string[]} grades @returns {Square[]} */
export const squaresOf = (grades) =>
  Array.from(
    { length: SWAPS },
    (_, index) =>
      gradeSquares()[grades[index]] ?? {
        look: "unplayed",
        mark: `${index + 1}`,
        name: "Not played",
      },
  );
