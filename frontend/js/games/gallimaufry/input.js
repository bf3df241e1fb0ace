// Turns taps, slides and keys into the controller's actions.
import { set } from "../../ui/dom.js";
import { DOUBLE_TAP_MS, sameCell, useKeys, usePress } from "../../ui/grid.js";
import { slotAt } from "./board.js";
import { useLabel } from "./label.js";
import { keysFor } from "./typing.js";

/** @import {Cell} from "../../types.js" */
/** @import {Grid} from "../../ui/grid.js" */
/** @import {Controller} from "./controller.js" */
/** @import {View} from "./view.js" */

/** @typedef {(text: string, slot: Cell) => void} Type */

/** A key that writes a letter or a part of one. Named keys, such as Tab, are ASCII. */
const LETTER = /^(?![ -~]{2})[\p{L}\p{M}\p{Join_Control}]+$/u;
/** What stands between slots may be typed, and is passed over. */
const MARK = /^[-'’ ·׳״]$/;

/** @param {Grid} letters @param {Controller} controller */
function useLetters(letters, controller) {
  /** @param {Cell} [pointed] */
  const point = (pointed) => controller.mark({ pointed });
  useKeys(letters, (cell) => controller.tapLetter(cell));
  usePress(
    letters,
    // A tap on a lit letter needs no code, which would only make the clue flicker.
    ({ from, over, strayed }) =>
      (strayed || !controller.isLit(from)) && point(over ?? controller.marks.pointed),
    (press, cancelled) => (cancelled || press.strayed ? point() : controller.tapLetter(press.from)),
  );
  letters.el.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) point(letters.find(target));
  });
  letters.el.addEventListener("focusout", ({ relatedTarget }) => {
    if (controller.marks.pointed && !letters.find(relatedTarget)) point();
  });
}

/** @param {Grid} words @param {Controller} controller @param {Type} type */
function useSlotKeys(words, controller, type) {
  /** @param {string} key @param {Cell} slot */
  function otherKey(key, slot) {
    if (controller.state.ended_at) return false;
    if (LETTER.test(key)) type(key, controller.marks.cursor ?? slot);
    else if (key === "?") controller.reveal(slot);
    else if (key === "!") controller.openClue(slot.row);
    else if (key === "Delete") controller.remove(slot);
    else if (key === "Backspace") controller.backspace(slot);
    else return MARK.test(key);
    return true;
  }
  /** The space in ICE CREAM is no press on the C's slot. @param {Cell} slot */
  function activate(slot) {
    const { state, marks } = controller;
    const idle = !state.selected && !marks.revealing;
    if (!(idle && slotAt(state, slot).before)) controller.tapSlot(slot);
  }
  useKeys(words, activate, otherKey);
  words.el.addEventListener("focusin", (event) => {
    const cursor = words.find(event.target);
    const { revealing } = controller.marks;
    if (cursor) controller.mark({ word: cursor.row, cursor, revealing });
  });
}

/** @param {import("./board.js").Board} board @param {Controller} controller */
function useSlotTaps({ letters, words }, controller) {
  /** @type {{slot: Cell, time: number} | null} A tap that a second one would make double. */
  let firstTap = null;
  for (const type of ["pointerup", "click", "keydown"]) {
    letters.el.addEventListener(type, () => {
      firstTap = null;
    });
  }
  words.el.addEventListener("click", (event) => {
    const slot = words.find(event.target);
    const quick = firstTap && event.timeStamp - firstTap.time < DOUBLE_TAP_MS;
    const double = quick && sameCell(firstTap?.slot, slot);
    firstTap = null;
    if (!slot) {
      const row = words.rows.findIndex((el) => event.composedPath().includes(el)) + 1;
      if (!row) return;
      // The focus goes along, so that the word can be typed.
      words.cell({ row, col: 1 }).focus();
      controller.mark({ word: row, picking: false });
    } else if (double) {
      if (slotAt(controller.state, slot).letter) controller.remove(slot);
    } else if (!controller.tapSlot(slot)) {
      firstTap = { slot, time: event.timeStamp };
      if (slot.col > 1) controller.marks.run = { row: slot.row, steps: [] };
    }
  });
}

/** @param {View} view @param {Controller} controller @param {AbortSignal} signal @param {Type} typeOne */
export function useInput(
  { board, label, tools },
  controller,
  signal,
  typeOne = (key, slot) => controller.type(key, slot),
) {
  /** @type {Type} */
  function type(key, slot) {
    const [first, ...rest] = keysFor(controller.state, key);
    typeOne(first, slot);
    for (const each of rest) typeOne(each, controller.marks.cursor ?? slot);
  }
  useLetters(board.letters, controller);
  useSlotKeys(board.words, controller, type);
  useSlotTaps(board, controller);
  useLabel(
    label,
    () => controller.swipeLabel(),
    () => controller.showCategory(),
  );
  set(tools.lookUp, { onclick: (event) => controller.checkLookUp() || event.preventDefault() });
  set(label.open, { onclick: () => controller.openClue() });
  set(tools.reveal, { onclick: () => controller.toggleReveal() });
  set(tools.remove, { onclick: () => controller.removeAtCursor() });
  set(tools.fits, { onclick: () => controller.toggleFits() });
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, metaKey, ctrlKey, altKey } = event;
    if (document.querySelector("dialog[open], main > [inert]")) return;
    if (key === "Escape") controller.cancel();
    const { state, marks } = controller;
    if (!LETTER.test(key) || metaKey || ctrlKey !== altKey) return;
    if (state.ended_at || board.words.find(target)) return;
    // Typing needs no Tab first: it goes on from the cursor, or starts on the first open word.
    const slot = marks.cursor ?? { row: state.words.findIndex((word) => !word.solved) + 1, col: 1 };
    board.words.cell(slot).focus();
    // The slot may take text, and would get this key a second time.
    event.preventDefault();
    type(key, slot);
  }
  addEventListener("keydown", onKey, { signal });
}
