import { h } from "../../ui/dom.js";
import { squareKey, squareRow } from "../../ui/squares.js";
import { isFaceDown } from "./solved.js";

/** @import {Square} from "../../ui/squares.js" */
/** @import {GallimaufryState, GallimaufrySummary} from "./types.js" */

/** @param {GallimaufryState | GallimaufrySummary} game */
export function squares(game) {
  /** @type {Record<string, Square>} */
  const kinds = {
    unaided: { look: "green", mark: "★", name: isFaceDown(game) ? "No clue" : "Solved" },
    clue: { look: "blue", mark: "?", name: "With its clue" },
    reveal: { look: "yellow", mark: "!", name: "With a reveal" },
    unsolved: { look: "blank", mark: "×", name: "Unsolved" },
  };
  const row = game.grades.map((grade) => kinds[grade]);
  const key = squareKey(Object.values(kinds).filter((kind) => row.includes(kind)));
  return h("div", {}, squareRow("Your words", row), key);
}
