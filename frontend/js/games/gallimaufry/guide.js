import { recall, remember } from "../../lib/storage.js";
import { lesson, showHelpPage, walkThrough } from "../../play/help.js";
import { h } from "../../ui/dom.js";
import { tileRow } from "../../ui/tiles.js";

/** A corner of the letters grid, with the sum worked out. */
function codePicture() {
  /** @param {number} n @param {boolean} arrow */
  const number = (n, arrow) => h("span", { class: "number", "data-arrow": arrow }, n);
  return h(
    "div",
    { class: "code-picture", "aria-hidden": true },
    h("div", { class: "columns" }, ...[1, 2, 3, 4].map((n) => number(n, n === 4))),
    h("div", {}, number(1, false), tileRow("T O N R")),
    h("div", {}, number(2, true), tileRow("A D G E*")),
    h("b", {}, "2 + 4 = 6"),
  );
}

/** @param {string} name @param {string} text */
const help = (name, text) => h("li", {}, h("b", {}, name), ` ${text}`);

export const codeLesson = () =>
  lesson(
    "Row + column = code",
    [codePicture()],
    "The hidden words’ letters are shuffled into a grid. Each letter’s code is its row plus its column: this E has code 6. Slide a finger or held mouse over the letters to read their codes.",
  );

const lessons = () => [
  codeLesson(),
  lesson(
    "Match the codes",
    [h("i", {}, "Where flowers grow"), tileRow("G5 A3 R5 D4 E6* _4")],
    "Tap an empty slot to read its word’s clue, and the letters with its code light up. Tap one to place it, or just type. Double-tap a slot to empty it. A checkmark comes only when the whole word is right.",
  ),
  lesson(
    "Five things help",
    [tileRow("G5! A3! R5! D4! E6! N4!")],
    h(
      "ol",
      {},
      help("The clue", "points at the word."),
      help("The codes", "leave few letters for a slot."),
      help("The category", "sets the theme."),
      help("Spelling", "rules out most orders."),
      help("The free letters", "get fewer as you go."),
    ),
    "Still stuck? Look up the clue, or reveal a letter. After a win, swipe the cheer to play again.",
  ),
];

export function openGuide() {
  remember("guide", "seen");
  return walkThrough(lessons());
}

/** For a first-time player. */
export async function offerGuide() {
  if (!recall("guide")) await openGuide();
}

export const keys = () => ({
  Tab: "Go between the grids",
  Arrows: "Move within a grid",
  Enter: "Select a letter, or place it",
  "A–Z": "Fill the slot and move on",
  Backspace: "Remove a letter",
  "?": "Reveal the slot",
  Escape: "Clear the selection",
});

/** @type {import("../../types.js").ShowScreen} */
export function showHelp(screen) {
  remember("guide", "seen");
  showHelpPage(screen, lessons(), keys());
}
