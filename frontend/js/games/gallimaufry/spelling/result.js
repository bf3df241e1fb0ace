import { t } from "../../../lib/i18n.js";
import { h } from "../../../ui/dom.js";
import { squareKey, squareRow } from "../../../ui/squares.js";

/** @import {Square} from "../../../ui/squares.js" */

/** @type {Square} */
const RIGHT = { look: "green", mark: "★", name: t("Right first time") };
/** @type {Square} */
const CORRECTED = { look: "blue", mark: "✓", name: t("Fixed") };
/** @type {Square} */
const NOT_DONE = { look: "blank", mark: "·", name: t("Not done") };

/** @param {{grades: string[]}} game */
export const gradedSquares = ({ grades }) =>
  grades.map((grade) => ({ unaided: RIGHT, unsolved: NOT_DONE })[grade] ?? CORRECTED);

/** @param {{grades: string[]}} game */
export function squares(game) {
  const row = gradedSquares(game);
  const key = squareKey([RIGHT, CORRECTED, NOT_DONE].filter((kind) => row.includes(kind)));
  return h("div", {}, squareRow(t("Your words"), row), key);
}
