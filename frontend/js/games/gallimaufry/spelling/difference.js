// A wrong spelling beside the right one, letter against letter.
import { t } from "../../../lib/i18n.js";
import { h } from "../../../ui/dom.js";
import { unseen } from "../../../ui/parts.js";
import { inItsLanguage, spokenLanguage } from "./words.js";

/** @import {GallimaufryState} from "../types.js" */
/** @import {Word} from "./words.js" */

/** @param {string} text @returns {string[]} */
const lettersOf = (text) => text.normalize().match(/\P{M}\p{M}*/gu) ?? [];

/**
 * Pairs the letters of two spellings with the fewest changes. "" stands for a letter that one lacks.
 * @param {string[]} written @param {string[]} right
 */
function align(written, right) {
  /** The fewest changes that turn the rest of one spelling into the rest of the other. */
  const costs = Array.from({ length: written.length + 1 }, (_, row) =>
    Array.from({ length: right.length + 1 }, (_, col) => written.length - row + right.length - col),
  );
  /** @param {number} row @param {number} col */
  const paired = (row, col) => costs[row + 1][col + 1] + Number(written[row] !== right[col]);
  for (let row = written.length - 1; row >= 0; row--) {
    for (let col = right.length - 1; col >= 0; col--) {
      costs[row][col] = Math.min(
        paired(row, col),
        costs[row + 1][col] + 1,
        costs[row][col + 1] + 1,
      );
    }
  }
  /** @type {[string, string][]} */
  const pairs = [];
  for (let [row, col] = [0, 0]; written[row] || right[col]; ) {
    if (written[row] && right[col] && costs[row][col] === paired(row, col)) {
      pairs.push([written[row++], right[col++]]);
    } else if (right[col] && costs[row][col] === costs[row][col + 1] + 1) {
      pairs.push(["", right[col++]]);
    } else pairs.push([written[row++], ""]);
  }
  return pairs;
}

/** @param {string[]} letters */
const spelledOut = (letters) =>
  letters.map((each) => (each === " " ? t("space") : each)).join(", ");

/** @param {GallimaufryState} state @param {Word} word */
export function difference(state, { attempt, say, direction }) {
  const plain = (attempt ?? "").trim().replace(/[’‘ʼ´`]/g, "'");
  const written = lettersOf(plain.toLocaleLowerCase(spokenLanguage(state)));
  const right = lettersOf(say ?? "");
  const columns = align(written, right).map(([wrote, needed]) =>
    h("span", { "data-differs": wrote !== needed }, h("i", {}, wrote), h("b", {}, needed)),
  );
  const letters = h("div", { class: "pairs", ...inItsLanguage(state), dir: direction }, ...columns);
  letters.style.setProperty("--count", `${columns.length}`);
  const summary = t("You wrote {written}. The right spelling is {right}.", {
    written: spelledOut(written),
    right: spelledOut(right),
  });
  return h(
    "div",
    { class: "difference" },
    unseen(summary),
    h(
      "div",
      { "aria-hidden": true },
      h("small", {}, t("You wrote")),
      letters,
      h("small", {}, t("The right spelling")),
    ),
  );
}
