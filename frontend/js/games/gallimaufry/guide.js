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

const lessons = () => [
  lesson(
    "Row + column = code",
    [codePicture()],
    "The hidden words’ letters are shuffled into a grid. Each letter’s code is its row plus its column: this E has code 6. Slide a finger or held mouse over the letters to read their codes.",
  ),
  lesson(
    "Match the codes",
    [h("i", {}, "Where flowers grow"), tileRow("G5 A3 R5 D4 E6* _4")],
    "Tap a word to read its clue, and swipe the clue to see the category. Tap a letter, then a slot with the same code, or just type. Double-tap a slot to empty it. A checkmark comes only when the whole word is right.",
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
  walkThrough(lessons());
  remember("guide", "seen");
}

/** For a first-time player. */
export function offerGuide() {
  if (!recall("guide")) openGuide();
}

/** @type {import("../../types.js").ShowScreen} */
export function showHelp(screen) {
  remember("guide", "seen");
  showHelpPage(screen, lessons(), {
    Tab: "Go between the grids",
    Arrows: "Move within a grid",
    Enter: "Select a letter, or place it",
    "A–Z": "Fill the slot and move on",
    Backspace: "Remove a letter",
    "?": "Reveal the slot",
    Escape: "Clear the selection",
  });
}
