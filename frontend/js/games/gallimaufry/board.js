// Draws a Gallimaufry state. It takes no input, so it also serves replays and spectators.
import { t } from "../../lib/i18n.js";
import { h, set } from "../../ui/dom.js";
import { at, CELLS, createGrid, SIX, sameCell } from "../../ui/grid.js";
import { icon } from "../../ui/icons.js";
import { hop, travel } from "../../ui/motion.js";
import { fitWords, writeFace } from "./fit.js";
import { freeFaces, litCells } from "./picking.js";
import { isFaceDown, languageOf } from "./solved.js";

/** @import {Cell} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */
/** @typedef {Pick<GallimaufryState, "letters" | "words" | "selected">} Position */
/** @typedef {ReturnType<typeof createBoard>} Board */

/**
 * @typedef {object} Marks
 * @property {number} [word] The word whose clue is showing.
 * @property {Cell} [cursor] The slot that typing and Remove act on.
 * @property {boolean} [picking] Whether the letters that fit an empty slot at the cursor are lit.
 * @property {Cell} [pointed] The letter under a sliding finger.
 * @property {string} [partial] The start of a letter that is being typed at the cursor.
 * @property {boolean} [fits] Whether to mark the slots that take the selected letter.
 */

/** In the words grid a cell's row is its word and its column is its slot. @param {Position} state @param {Cell} cell */
export const slotAt = (state, cell) => state.words[cell.row - 1].slots[cell.col - 1];

const MARK_NAMES = {
  " ": t("after a space"),
  "-": t("after a hyphen"),
  "'": t("after an apostrophe"),
};

/** @param {string} before */
const nameMarks = (before) =>
  Object.entries(MARK_NAMES).map(([mark, name]) => before.includes(mark) && name);

/** A cell's name and its states, for a screen reader. @param {(string | false)[]} parts */
const spoken = (...parts) => parts.filter(Boolean).join(", ");

/** @param {GallimaufryState} deal Any state of the game: the shape of its words never changes. */
export function createBoard(deal) {
  const lengths = deal.words.map(({ slots }) => slots.length);
  const letters = createGrid(t("Letters"), "letters");
  const words = createGrid(t("Words"), "words", lengths);
  const el = h("div", { class: "gallimaufry" }, letters.el, words.el);
  const numbers = () => SIX.map((n) => h("span", { class: "number", "aria-hidden": true }, n));
  const [rowNumbers, colNumbers] = [numbers(), numbers()];
  const wordNumbers = lengths.map((_, n) =>
    h("span", { class: "number", role: "rowheader" }, n + 1),
  );
  // A screen reader has each clue in its row's header.
  const clues = deal.words.map(() =>
    h("span", { class: "clue", dir: "auto", lang: languageOf(deal), "aria-hidden": true }),
  );
  letters.el.prepend(h("div", { class: "columns", "aria-hidden": true }, ...colNumbers));
  for (const n of SIX) letters.rows[n - 1].prepend(rowNumbers[n - 1]);
  words.rows.forEach((row, index) => {
    const slots = h("div", { class: "slots", dir: deal.words[index].direction }, ...row.children);
    row.append(wordNumbers[index], slots, icon("check"), clues[index]);
  });
  for (const grid of [letters, words]) {
    for (const cell of grid.all) set(grid.tile(cell), { lang: languageOf(deal) });
  }
  for (const cell of words.all) {
    set(words.cell(cell), { "data-before": slotAt(deal, cell).before || null });
  }
  set(el, { "data-direction": deal.direction });
  fitWords(el, words.rows, deal.words);
  /** @type {Position | undefined} */
  let drawn;

  /** @param {Position} state @param {Marks} marks */
  function drawLetters(state, marks) {
    const { pointed } = marks;
    const lit = litCells(state, marks);
    set(letters.el, { "data-picking": lit.length > 0 });
    for (const cell of CELLS) {
      const { letter, code, placed } = at(state.letters, cell);
      const selected = sameCell(cell, state.selected);
      const fits = lit.some((each) => sameCell(each, cell));
      const name = t("{letter}, row {row}, column {col}, code {code}", { letter, ...cell, code });
      set(letters.cell(cell), {
        "aria-label": letter
          ? spoken(name, placed && t("placed"), fits && t("fits"))
          : t("Blank, row {row}, column {col}", { ...cell }),
        "data-lit": fits,
        "aria-selected": letter ? selected : null,
        "aria-disabled": !letter || null,
        "data-pointed": sameCell(cell, pointed),
      });
      set(letters.tile(cell), { "data-look": placed ? "used" : selected && "selected" });
      writeFace(letters.tile(cell), letter);
    }
    const arrows = pointed ?? state.selected;
    for (const n of SIX) {
      set(rowNumbers[n - 1], { "data-arrow": arrows?.row === n });
      set(colNumbers[n - 1], { "data-arrow": arrows?.col === n });
    }
  }

  /** @param {Position} state @param {Marks} marks */
  function drawWords(state, marks) {
    const wanted = marks.fits && state.selected && at(state.letters, state.selected).code;
    state.words.forEach(({ solved, answer, clue, slots }, index) => {
      const row = index + 1;
      const isOpened = isFaceDown(deal) && clue !== null && !answer;
      set(words.rows[index], { "data-solved": solved, "data-opened": isOpened });
      if (clues[index].textContent !== (clue ?? "")) clues[index].textContent = clue;
      const title = solved ? t("Word {row}, solved", { row }) : t("Word {row}", { row });
      const about = clue ?? t("Clue face down");
      set(wordNumbers[index], {
        "data-arrow": marks.word === row,
        "aria-label": about ? `${title}: ${about}` : title,
      });
      const missed = !solved && answer ? facesOf(state, index) : null;
      slots.forEach(({ code, before, letter: placed }, slot) => {
        const cell = { row, col: slot + 1 };
        const letter = missed?.[slot] ?? placed;
        const fits = code === wanted && !solved;
        const name = letter
          ? t("{letter}, word {row}, slot {col}, code {code}", { letter, ...cell, code })
          : t("Empty, word {row}, slot {col}, code {code}", { ...cell, code });
        // With no clue to go by, a word is found by reading across what its slots could hold.
        const showsChoices = isFaceDown(deal) && !letter && marks.word === row;
        const choices = showsChoices ? freeFaces(state, code).join(" ") : "";
        const partial = sameCell(cell, marks.cursor) && marks.partial;
        set(words.cell(cell), {
          "aria-label": spoken(name, ...nameMarks(before), fits && t("fits"), choices),
          "data-fits": fits,
          "data-cursor": sameCell(cell, marks.cursor),
        });
        const look = missed || partial ? "answer" : solved ? "good" : !letter && "empty";
        set(words.tile(cell), {
          "data-look": look,
          "data-corner": code,
          "data-choices": (!partial && choices) || null,
        });
        writeFace(words.tile(cell), partial || letter || "");
      });
    });
  }

  /** Slots name the cell that their letter came from, so no journey is guessed. @param {Position} before @param {Position} after */
  function showJourneys(before, after) {
    for (const cell of words.all) {
      const [was, now] = [slotAt(before, cell).cell, slotAt(after, cell).cell];
      if (sameCell(was, now)) continue;
      if (now) travel(words.tile(cell), letters.cell(now));
      if (was && !at(after.letters, was).placed) travel(letters.tile(was), words.cell(cell));
    }
    after.words.forEach(({ solved }, index) => {
      if (solved && !before.words[index].solved) hopWord(index + 1, 150);
    });
  }

  /** @param {number} row @param {number} delay */
  function hopWord(row, delay) {
    hop(words.lines[row - 1].map(words.tile), delay);
  }

  return {
    el,
    letters,
    words,
    hopWord,
    /** @param {Position} state @param {Marks} [marks] */
    draw(state, marks = {}) {
      drawLetters(state, marks);
      drawWords(state, marks);
      if (drawn) showJourneys(drawn, state);
      drawn = state;
    },
  };
}

/**
 * An answer, cut as the server cut it: each slot has the longest of the game's letters that comes next.
 * @param {Position} state @param {number} index
 */
function facesOf({ letters, words }, index) {
  const faces = letters.flat().map(({ letter }) => letter);
  faces.sort((a, b) => b.length - a.length);
  let rest = words[index].answer ?? "";
  return words[index].slots.map(({ before }) => {
    const face = faces.find((each) => rest.startsWith(before + each)) ?? "";
    rest = rest.slice(before.length + face.length);
    return face;
  });
}
