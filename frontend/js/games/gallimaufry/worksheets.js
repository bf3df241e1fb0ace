// A puzzle on paper, and its answers.
import { rich, t } from "../../lib/i18n.js";
import { h } from "../../ui/dom.js";
import { SIX } from "../../ui/grid.js";
import { writeFace } from "./fit.js";

/** @import {Schemas} from "../../types.js" */
/** @typedef {Schemas["Worksheet"]} Worksheet */
/** @typedef {string | null | undefined} Language The tag of the words and clues, if they have one. */

/** From this many characters a clue is set smaller, so that six of the longest fit the page. */
const LONG_CLUE = 85;

/** @param {Worksheet} sheet @param {Language} lang */
function lettersGrid({ letters }, lang) {
  const rows = letters.map((row, index) => {
    const cells = row.map(({ letter }) => {
      const face = h("span", { class: "sheet-face", lang });
      writeFace(face, letter);
      return h("td", {}, face);
    });
    return h("tr", {}, h("th", { scope: "row" }, index + 1), ...cells);
  });
  const head = h("tr", {}, h("td", {}, "+"), ...SIX.map((n) => h("th", { scope: "col" }, n)));
  const table = { class: "sheet-letters", "aria-label": t("Letters") };
  return h("table", table, h("thead", {}, head), h("tbody", {}, ...rows));
}

/** The rules, with this sheet's first letter as their example. @param {Worksheet} sheet */
function instructions({ letters }) {
  const row = letters.findIndex((line) => line.some(({ letter }) => letter));
  const col = letters[row].findIndex(({ letter }) => letter);
  const { letter, code } = letters[row][col];
  return [
    h(
      "p",
      {},
      ...rich(
        "A letter’s <b>code</b> is its row plus its column. The {letter} in row {row}, column {column} has code {code}.",
        {
          b: (text) => h("b", {}, text),
          letter: h("bdi", {}, letter),
          row: row + 1,
          column: col + 1,
          code,
        },
      ),
    ),
    h(
      "p",
      {},
      t(
        "Find the words. Fill each box with a letter that has the box’s code, and cross that letter out. Every letter is used once.",
      ),
    ),
  ];
}

/** @param {Schemas["SheetWord"]} word */
function wordRow({ clue, slots, direction }) {
  const boxes = slots.flatMap(({ code, before }) => [
    before && h("i", {}, before),
    h("span", {}, code),
  ]);
  return h(
    "li",
    {},
    clue && h("p", { "data-long": clue.length > LONG_CLUE }, h("bdi", {}, clue)),
    h("div", { class: "sheet-slots", dir: direction }, ...boxes),
  );
}

/** @param {string[]} words */
const listItems = (words) => words.map((word) => h("li", {}, h("bdi", {}, word)));

/** @param {Worksheet} sheet @param {boolean} withBank @param {Language} lang */
export function puzzleOf(sheet, withBank, lang) {
  const { word_bank, words, direction } = sheet;
  const bank =
    withBank &&
    word_bank &&
    h(
      "div",
      { class: "sheet-bank" },
      h("b", {}, t("Word bank")),
      h("ul", { lang }, ...listItems(word_bank)),
    );
  return [
    h(
      "div",
      { class: "sheet-top" },
      lettersGrid(sheet, lang),
      h("div", {}, ...instructions(sheet), bank),
    ),
    h("ol", { class: "sheet-words", dir: direction, lang }, ...words.map(wordRow)),
  ];
}

/** @param {Worksheet} sheet @param {Language} lang */
export const keyOf = ({ key }, lang) =>
  key && h("ol", { lang }, ...listItems(key.map(({ answer }) => answer)));
