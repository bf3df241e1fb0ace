import { inContext, rich, t } from "../../lib/i18n.js";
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

const bold = { b: (/** @type {string} */ text) => h("b", {}, text) };

export const codeLesson = () =>
  lesson(
    t("Row + column = code"),
    [codePicture()],
    t(
      "The hidden words’ letters are shuffled into a grid. Each letter’s code is its row plus its column: this E has code 6. Slide a finger or held mouse over the letters to read their codes.",
    ),
  );

const lessons = () => [
  codeLesson(),
  lesson(
    t("Match the codes"),
    [h("i", {}, t("Where flowers grow")), tileRow(inContext("tile rows", "G5 A3 R5 D4 E6* _4"))],
    t(
      "Tap an empty slot to read its word’s clue, and the letters with its code light up. Tap one to place it, or just type. Double-tap a slot to empty it, and swipe the clue to see the category. A checkmark comes only when the whole word is right.",
    ),
  ),
  lesson(
    t("Five things help"),
    [tileRow(inContext("tile rows", "G5! A3! R5! D4! E6! N4!"))],
    h(
      "ol",
      {},
      h("li", {}, ...rich("<b>The clue</b> points at the word.", bold)),
      h("li", {}, ...rich("<b>The codes</b> leave few letters for a slot.", bold)),
      h("li", {}, ...rich("<b>The category</b> sets the theme.", bold)),
      h("li", {}, ...rich("<b>Spelling</b> rules out most orders.", bold)),
      h("li", {}, ...rich("<b>The free letters</b> get fewer as you go.", bold)),
    ),
    t(
      "Still stuck? Look up the clue, or reveal a letter. After a win, swipe the cheer to play again.",
    ),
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
  [inContext("key", "Tab")]: t("Go between the grids"),
  [inContext("key", "Arrows")]: t("Move within a grid"),
  [inContext("key", "Enter")]: t("Select a letter, or place it"),
  [inContext("key", "A–Z")]: t("Fill the slot and move on"),
  [inContext("key", "Backspace")]: t("Remove a letter"),
  "?": t("Reveal the slot"),
  [inContext("key", "Escape")]: t("Clear the selection"),
});

/** @type {import("../../types.js").ShowScreen} */
export function showHelp(screen) {
  remember("guide", "seen");
  showHelpPage(screen, lessons(), keys());
}
