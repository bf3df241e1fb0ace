// Lets a word be typed without its accents: "fenetre" for FENÊTRE, and "oeuf" for ŒUF.
//
// A plain key can mean several tiles of a slot's code, and only the server knows which is right.
// So the first tile that fits is placed, and is exchanged if it turns out to be the wrong one.
import { at, CELLS, sameCell } from "../../ui/grid.js";
import { slotAt } from "./board.js";
import * as moves from "./moves.js";
import { cellForKey, nextOpen } from "./typing.js";

/** @import {Cell} from "../../types.js" */
/** @import {Controller} from "./controller.js" */
/** @import {GallimaufryState} from "./types.js" */

const PLAIN_KEY = /^[a-z]$/i;
/** A misspelt word is given up after this many other ways to accent it. */
const MAX_TRIES = 32;

/** Whether two texts are the same but for accents, case and ligatures. */
const isAlike = (/** @type {string} */ a, /** @type {string} */ b) =>
  !!b && !a.localeCompare(b, "en", { sensitivity: "base" });

/** @param {GallimaufryState} state @param {number} row */
const slotsOf = (state, row) => state.words[row - 1].slots.map((_, col) => ({ row, col: col + 1 }));

/** The slot that holds a tile, if any. @param {GallimaufryState} state @param {Cell} cell */
const holderOf = (state, cell) =>
  state.words
    .flatMap((_, row) => slotsOf(state, row + 1))
    .find((slot) => sameCell(slotAt(state, slot).cell, cell));

/**
 * Yields each way to spell a text in these slots, with tiles that no solved word holds.
 * @param {GallimaufryState} state @param {string} text @param {Cell[]} slots @param {Cell[]} used
 * @returns {Generator<Cell[]>}
 */
function* spellings(state, text, slots, used = []) {
  if (!text) return yield used;
  if (!slots.length) return;
  const { code, cell: held } = slotAt(state, slots[0]);
  const seen = new Set();
  for (const cell of held ? [held, ...CELLS] : CELLS) {
    const tile = at(state.letters, cell);
    if (tile.code !== code || seen.has(tile.letter)) continue;
    const length = [1, 2].find((each) => isAlike(text.slice(0, each), tile.letter));
    const holder = holderOf(state, cell);
    const isTaken = used.some((each) => sameCell(each, cell));
    if (!length || isTaken || (holder && state.words[holder.row - 1].solved)) continue;
    seen.add(tile.letter);
    yield* spellings(state, text.slice(length), slots.slice(1), [...used, cell]);
  }
}

/** Puts a tile in a slot. If another slot holds it, the two exchange their tiles. @param {Controller} controller @param {Cell} cell @param {Cell} slot */
function put({ queue }, cell, slot) {
  const { cell: held, letter } = slotAt(queue.shown, slot);
  if (letter === at(queue.shown.letters, cell).letter) return;
  const holder = holderOf(queue.shown, cell);
  if (holder) queue.play(moves.remove(holder));
  queue.play(moves.place(cell, slot));
  if (holder && held) queue.play(moves.place(held, holder));
}

/** @param {GallimaufryState} state @param {Cell[]} slots */
const lettersIn = (state, slots) => slots.map((slot) => slotAt(state, slot).letter);

/** @param {Controller} controller */
export function useAccents(controller) {
  const { queue, view } = controller;
  /**
   * The rows that were typed with plain keys, each with the spellings that the server has not
   * taken for its word. The first is the one that was typed.
   * @type {Map<number, string[]>}
   */
  const rejected = new Map();

  /** Once the server has seen a full row and not solved it, plays its next spelling. */
  function tryOtherAccents() {
    const state = queue.shown;
    if (queue.waiting.length || state.ended_at) return;
    for (const [row, tried] of rejected) {
      const slots = slotsOf(state, row);
      const letters = lettersIn(state, slots);
      if (state.words[row - 1].solved) rejected.delete(row);
      if (!rejected.has(row) || letters.includes(null)) continue;
      const text = letters.join("");
      const textOf = (/** @type {Cell[]} */ cells) =>
        cells.map((cell) => at(state.letters, cell).letter).join("");
      const ways = [...spellings(state, text, slots)].filter((way) => way.length === slots.length);
      tried.push(text);
      let next = tried.length <= MAX_TRIES && ways.find((way) => !tried.includes(textOf(way)));
      if (!next) {
        rejected.delete(row);
        next = ways.find((way) => textOf(way) === tried[0]);
      }
      for (const [index, cell] of (next || []).entries()) put(controller, cell, slots[index]);
      if (queue.waiting.length) return;
    }
  }

  const draw = queue.onDraw;
  queue.onDraw = () => {
    draw();
    queueMicrotask(tryOtherAccents);
  };

  return {
    /** Notes that a key was typed in a slot. @param {string} key @param {Cell} slot */
    typed(key, slot) {
      if (PLAIN_KEY.test(key)) rejected.set(slot.row, []);
    },

    /**
     * If a key fits only once two earlier letters are read as one, such as O and E as Œ, spells the
     * row again that way. Says whether it did.
     * @param {string} key @param {Cell} slot
     */
    respell(key, slot) {
      const { state, marks } = controller;
      const last = marks.typed?.slot;
      if (!last || marks.partial || !PLAIN_KEY.test(key) || cellForKey(state, key, slot))
        return false;
      const slots = slotsOf(state, last.row).slice(0, last.col);
      const letters = lettersIn(state, slots);
      const [way] = letters.includes(null) ? [] : spellings(state, letters.join("") + key, slots);
      if (!way) return false;
      for (const each of slots.slice(way.length)) queue.play(moves.remove(each));
      for (const [index, cell] of way.entries()) put(controller, cell, slots[index]);
      const { words } = view.board;
      const end = slots[way.length - 1];
      words.cell(nextOpen(controller.state, words.all, end)).focus();
      marks.typed = { key, slot: end };
      return true;
    },
  };
}
