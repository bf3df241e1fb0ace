// Turns taps, slides and keys into moves, and into what the label should show.
import { at, CELLS, sameCell, useKeys, usePress } from "../../ui/grid.js";
import { shake } from "../../ui/motion.js";
import { announce } from "../../ui/shell.js";
import { slotAt } from "./board.js";
import * as moves from "./moves.js";

/** @import {Cell, GallimaufryState} from "../../types.js" */
/** @typedef {import("./board.js").Marks & {note?: string, revealing?: boolean}} View */

const DOUBLE_TAP_MS = 400;

/**
 * @param {import("./board.js").Board} board
 * @param {import("../../net/queue.js").Session<GallimaufryState>} session
 * @param {View} view
 * @param {(changes?: View) => void} update Changes the view, ends any note, and draws.
 */
export function useControls(board, session, view, update) {
  const { letters, words } = board;
  /** @type {{slot: Cell, time: number} | null} A tap that a second one would make double. */
  let firstTap = null;

  /** @param {string} note @param {Element} tile */
  function refuse(note, tile) {
    update({ note });
    announce(note);
    shake(tile);
  }

  /** @param {Cell} cell */
  function tapLetter(cell) {
    const { letter, code, placed } = at(session.shown.letters, cell);
    firstTap = null;
    update({ pointed: undefined });
    if (placed) return;
    const on = !sameCell(cell, session.shown.selected);
    session.play(moves.select(cell, on));
    announce(on ? `${letter} selected, code ${code}` : "Selection cleared");
  }

  /** @param {Cell} cell @param {Cell} slot */
  function place(cell, slot) {
    const { letter, code } = at(session.shown.letters, cell);
    const needed = slotAt(session.shown, slot).code;
    if (code !== needed) {
      refuse(`${letter} has code ${code}. That slot needs ${needed}.`, letters.tile(cell));
      return false;
    }
    session.play(moves.place(cell, slot));
    announce(`${letter} placed in word ${slot.row}, slot ${slot.col}.`);
    return true;
  }

  /** Says whether the tap put a letter in the slot. @param {Cell} slot */
  function tapSlot(slot) {
    const { revealing } = view;
    const { selected, ended_at } = session.shown;
    update({ word: slot.row, cursor: slot });
    if (ended_at) return false;
    if (revealing) session.play(moves.reveal(slot));
    return revealing || (!!selected && place(selected, slot));
  }

  /** @param {Cell} slot */
  function remove(slot) {
    const { letter } = slotAt(session.shown, slot);
    update({ word: slot.row, cursor: slot });
    if (!letter || session.shown.ended_at) return;
    session.play(moves.remove(slot));
    announce(`${letter} removed.`);
  }

  /** @param {string} key @param {Cell} slot */
  function type(key, slot) {
    const state = session.shown;
    const { code, cell: held } = slotAt(state, slot);
    const usable = CELLS.filter((cell) => {
      const source = at(state.letters, cell);
      return source.code === code && (!source.placed || sameCell(cell, held));
    }).sort((a, b) => Number(sameCell(b, held)) - Number(sameCell(a, held)));
    /** @param {"accent" | "base"} sensitivity */
    const find = (sensitivity) =>
      usable.find((cell) => {
        const { letter } = at(state.letters, cell);
        // English sorting does not pair Turkish ı with its capital I.
        return key.toUpperCase() === letter || !key.localeCompare(letter, "en", { sensitivity });
      });
    // E also types Ê when no plain E fits, for keyboards that lack the accent.
    const cell = find("accent") ?? find("base");
    if (!cell) return refuse(`No free ${key.toUpperCase()} has code ${code}.`, words.tile(slot));
    update({ word: slot.row });
    if (!sameCell(cell, held)) place(cell, slot);
    words.cell(nextOpen(CELLS, slot)).focus();
  }

  /** The slot after this one in an order, passing over other words that are solved. @param {Cell[]} order @param {Cell} slot */
  function nextOpen(order, slot) {
    const later = order.slice(order.findIndex((cell) => sameCell(cell, slot)) + 1);
    return (
      later.find(({ row }) => row === slot.row || !session.shown.words[row - 1].solved) ?? slot
    );
  }

  /** @param {Cell} slot */
  function backspace(slot) {
    const target = slotAt(session.shown, slot).letter ? slot : nextOpen(CELLS.toReversed(), slot);
    words.cell(target).focus();
    remove(target);
  }

  /** @param {string} key @param {Cell} slot */
  function slotKey(key, slot) {
    if (session.shown.ended_at) return false;
    if (/^\p{L}\p{M}*$/u.test(key)) type(key, slot);
    else if (key === "?") session.play(moves.reveal(slot));
    else if (key === "Delete") remove(slot);
    else if (key === "Backspace") backspace(slot);
    else return false;
    return true;
  }

  useKeys(letters, tapLetter);
  usePress(
    letters,
    (press) => update({ pointed: press.over ?? view.pointed }),
    (press, cancelled) =>
      cancelled || press.strayed ? update({ pointed: undefined }) : tapLetter(press.from),
  );
  letters.el.addEventListener("focusin", ({ target }) => {
    const byKeyboard = target instanceof Element && target.matches(":focus-visible");
    if (byKeyboard) update({ pointed: letters.find(target) });
  });
  letters.el.addEventListener("focusout", ({ relatedTarget }) => {
    if (view.pointed && !letters.find(relatedTarget)) update({ pointed: undefined });
  });

  useKeys(words, tapSlot, slotKey);
  words.el.addEventListener("focusin", (event) => {
    const slot = words.find(event.target);
    if (slot) update({ word: slot.row, cursor: slot, revealing: view.revealing });
  });
  words.el.addEventListener("click", (event) => {
    const slot = words.find(event.target);
    const first = firstTap;
    firstTap = null;
    if (!slot) {
      const row = words.rows.findIndex((el) => event.composedPath().includes(el)) + 1;
      // The focus goes along, so that the word can be typed.
      if (row) words.cell({ row, col: 1 }).focus();
      if (row) update({ word: row });
    } else if (
      first &&
      sameCell(first.slot, slot) &&
      event.timeStamp - first.time < DOUBLE_TAP_MS
    ) {
      if (slotAt(session.shown, slot).letter) remove(slot);
    } else if (!tapSlot(slot)) firstTap = { slot, time: event.timeStamp };
  });

  /** @param {KeyboardEvent} event */
  function onEscape(event) {
    if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
    if (session.shown.selected && !view.revealing) tapLetter(session.shown.selected);
    else update();
  }
  addEventListener("keydown", onEscape, { signal: session.signal });

  return { remove };
}
