import { t } from "../../lib/i18n.js";
import { h } from "../../ui/dom.js";
import { squareKey, squareRow } from "../../ui/squares.js";
import { isFaceDown } from "./solved.js";

/** @import {Square} from "../../ui/squares.js" */
/** @import {GallimaufryState, GallimaufrySummary} from "./types.js" */

/** @param {GallimaufryState | GallimaufrySummary} game @returns {Record<string, Square>} */
function kindsOf(game) {
  return {
    unaided: { look: "green", mark: "★", name: isFaceDown(game) ? t("No clue") : t("Solved") },
    clue: { look: "blue", mark: "?", name: t("With its clue") },
    reveal: { look: "yellow", mark: "!", name: t("With a reveal") },
    unsolved: { look: "blank", mark: "×", name: t("Unsolved") },
  };
}

/** @param {GallimaufryState | GallimaufrySummary} game */
export const gradedSquares = (game) => game.grades.map((grade) => kindsOf(game)[grade]);

/** @param {GallimaufryState | GallimaufrySummary} game */
export function squares(game) {
  const kinds = kindsOf(game);
  const row = game.grades.map((grade) => kinds[grade]);
  const key = squareKey(Object.values(kinds).filter((kind) => row.includes(kind)));
  return h("div", {}, squareRow(t("Your words"), row), key);
}
