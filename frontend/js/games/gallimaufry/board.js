// Draws a Gallimaufry state. It takes no input, so it also serves replays and spectators.
import { h, set } from "../../ui/dom.js";
import { at, CELLS, createGrid, SIX, sameCell } from "../../ui/grid.js";
import { icon } from "../../ui/icons.js";
import { hop, travel } from "../../ui/motion.js";

/** @import {Cell} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */
/** @typedef {Pick<GallimaufryState, "letters" | "words" | "selected">} Position */
/** @typedef {ReturnType<typeof createBoard>} Board */

/**
 * @typedef {object} Marks
 * @property {number} [word] The word whose clue is showing.
 * @property {Cell} [cursor] The slot that typing and Remove act on.
 * @property {Cell} [pointed] The letter under a sliding finger.
 * @property {boolean} [fits] Whether to mark the slots that take the selected letter.
 */

/** In the words grid a cell's row is its word and its column is its slot. @param {Position} state @param {Cell} cell */
export const slotAt = (state, cell) => state.words[cell.row - 1].slots[cell.col - 1];

export function createBoard() {
  const letters = createGrid("Letters", "letters");
  const words = createGrid("Words", "words");
  const numbers = () => SIX.map((n) => h("span", { class: "number", "aria-hidden": true }, n));
  const [rowNumbers, colNumbers] = [numbers(), numbers()];
  const wordNumbers = SIX.map((n) => h("span", { class: "number", role: "rowheader" }, n));
  // A screen reader has each clue in its row's header.
  const clues = SIX.map(() => h("span", { class: "clue", dir: "auto", "aria-hidden": true }));
  letters.el.prepend(h("div", { class: "columns", "aria-hidden": true }, ...colNumbers));
  for (const n of SIX) {
    letters.rows[n - 1].prepend(rowNumbers[n - 1]);
    words.rows[n - 1].prepend(wordNumbers[n - 1]);
    words.rows[n - 1].append(icon("check"), clues[n - 1]);
  }
  /** @type {Position | undefined} */
  let drawn;

  /** @param {Position} state @param {Marks} marks */
  function drawLetters(state, { pointed }) {
    for (const cell of CELLS) {
      const { letter, code, placed } = at(state.letters, cell);
      const selected = sameCell(cell, state.selected);
      const name = `${letter}, row ${cell.row}, column ${cell.col}, code ${code}`;
      set(letters.cell(cell), {
        "aria-label": placed ? `${name}, placed` : name,
        "aria-selected": selected,
        "data-pointed": sameCell(cell, pointed),
      });
      set(letters.tile(cell), { "data-look": placed ? "used" : selected && "selected" });
      letters.tile(cell).textContent = letter;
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
      set(words.rows[index], { "data-solved": solved });
      clues[index].textContent = clue;
      set(wordNumbers[index], {
        "data-arrow": marks.word === row,
        "aria-label": `Word ${row}${solved ? ", solved" : ""}${clue && `: ${clue}`}`,
      });
      const missed = !solved && answer ? splitLetters(answer) : null;
      slots.forEach(({ code, letter: placed }, slot) => {
        const cell = { row, col: slot + 1 };
        const letter = missed?.[slot] ?? placed;
        const fits = code === wanted && !solved;
        const name = `${letter ?? "Empty"}, word ${row}, slot ${cell.col}, code ${code}`;
        set(words.cell(cell), {
          "aria-label": fits ? `${name}, fits` : name,
          "data-fits": fits,
          "data-cursor": sameCell(cell, marks.cursor),
        });
        const look = solved ? "good" : missed ? "answer" : !letter && "empty";
        set(words.tile(cell), { "data-look": look, "data-corner": code });
        words.tile(cell).textContent = letter;
      });
    });
  }

  /** Slots name the cell that their letter came from, so no journey is guessed. @param {Position} before @param {Position} after */
  function showJourneys(before, after) {
    for (const cell of CELLS) {
      const [was, now] = [slotAt(before, cell).cell, slotAt(after, cell).cell];
      if (sameCell(was, now)) continue;
      if (now) travel(words.tile(cell), letters.cell(now));
      if (was && !at(after.letters, was).placed) travel(letters.tile(was), words.cell(cell));
    }
    for (const row of SIX) {
      if (after.words[row - 1].solved && !before.words[row - 1].solved) hopWord(row, 150);
    }
  }

  /** @param {number} row @param {number} delay */
  function hopWord(row, delay) {
    const tiles = SIX.map((col) => words.tile({ row, col }));
    hop(tiles, delay);
  }

  return {
    el: h("div", { class: "gallimaufry" }, letters.el, words.el),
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

/** A letter is a base and its combining marks. @param {string} word */
const splitLetters = (word) => word.match(/\P{M}\p{M}*/gu);
