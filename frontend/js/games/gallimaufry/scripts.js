// Typing beyond A to Z: letters of several keys, dead keys and input methods.
// It loads only for a game that has such letters.
import { t } from "../../lib/i18n.js";
import { set } from "../../ui/dom.js";
import { sameCell } from "../../ui/grid.js";
import { useAccents } from "./accents.js";
import { slotAt } from "./board.js";
import { capitalOf, cellForKey, SPELT } from "./typing.js";

/** @import {Cell} from "../../types.js" */
/** @import {Grid} from "../../ui/grid.js" */
/** @import {Controller} from "./controller.js" */
/** @import {Type} from "./input.js" */
/** @import {GallimaufryState} from "./types.js" */

const ADDITION = /[\p{M}\p{Join_Control}]/u;
/**
 * The focus must stay a moment after text arrives: Chromium would put it back, and a Korean input
 * method begins the next syllable as it ends one.
 */
const SETTLE_MS = 50;

/** The game's letters that begin with some keys. @param {GallimaufryState} state @param {string} keys */
const lettersFrom = (state, keys) =>
  state.letters.flat().filter(({ letter }) => letter.startsWith(capitalOf(state, keys)));

/**
 * Types a letter, or shows it as begun if it takes more keys to fit the slot.
 * @param {Grid} words @param {Controller} controller @param {string} key @param {Cell} slot
 */
function typeLetter(words, controller, key, slot) {
  const { state, marks } = controller;
  const { run, gap } = marks;
  const partial = capitalOf(state, key);
  const goesOn = state.letters.flat().some(({ letter, code }) => {
    const keys = SPELT[letter] ?? letter;
    return code === slotAt(state, slot).code && keys !== partial && keys.startsWith(partial);
  });
  words.cell(slot).focus();
  Object.assign(marks, { run, gap });
  if (goesOn && !cellForKey(state, key, slot)) controller.mark({ run, gap, partial });
  else controller.type(key, slot);
  marks.typed = { key, slot };
}

/**
 * A character adds to the latest letter if it can, so क and then ि make कि in one slot.
 * @param {Grid} words @param {Controller} controller @param {string} character @param {Cell} slot
 */
function typeCharacter(words, controller, character, slot) {
  const { state, marks } = controller;
  const { typed, run } = marks;
  const joined = `${typed?.key}${character}`.normalize();
  // O and E are Œ only where they do not fit as two letters.
  const spells =
    typed &&
    Object.values(SPELT).includes(capitalOf(state, joined)) &&
    cellForKey(state, joined, typed.slot) &&
    (marks.partial || !cellForKey(state, character, marks.cursor ?? slot));
  if (typed && (spells || ADDITION.test(character) || lettersFrom(state, joined).length)) {
    if (sameCell(run?.steps.at(-1)?.slot, typed.slot)) run?.steps.pop();
    typeLetter(words, controller, joined, typed.slot);
  } else if (/\p{L}/u.test(character)) {
    if (typed && marks.partial) controller.type(typed.key, typed.slot);
    typeLetter(words, controller, character, marks.cursor ?? slot);
  }
}

/**
 * Browsers compose only in an element that takes text, so the slots do, but never under a finger:
 * a phone would raise its keyboard.
 * @param {Grid} words @param {Controller} controller @param {Type} type
 */
function useComposition(words, controller, type) {
  let composed = "";
  /** @type {Cell | undefined} Where that text began. */
  let origin;
  let timer = 0;

  /** @param {boolean} wanted */
  function takeText(wanted) {
    const contenteditable = wanted && !controller.state.ended_at ? "true" : null;
    for (const slot of words.all) set(words.cell(slot), { contenteditable });
  }

  /** Types what was composed, and clears what the browser wrote. */
  function settle() {
    clearTimeout(timer);
    timer = 0;
    for (const slot of words.all) {
      const [cell, tile] = [words.cell(slot), words.tile(slot)];
      if (cell.childNodes.length !== 1 || cell.firstChild !== tile) cell.replaceChildren(tile);
    }
    const { cursor, run, gap, typed, partial } = controller.marks;
    controller.mark({ run, gap, typed, partial });
    const [text, from] = [composed, origin];
    [composed, origin] = ["", undefined];
    if (!from || !cursor) return;
    words.cell(from).focus();
    type(text, from);
    // A click on another slot ends a composition too.
    if (!sameCell(from, cursor)) words.cell(cursor).focus();
  }

  /** @param {Event} event @param {string} text @param {boolean} isWhole False while more is on its way. */
  function receive({ target }, text, isWhole) {
    origin ??= words.find(target);
    composed += text;
    clearTimeout(timer);
    timer = isWhole ? window.setTimeout(settle, SETTLE_MS) : 0;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    // Safari ends a composition before the keydown that ended it, which only its code gives away.
    if (event.isComposing || event.keyCode === 229) return event.stopPropagation();
    if (timer) settle();
    takeText(true);
  }

  /** @param {PointerEvent} event */
  function onPress({ pointerType }) {
    if (timer) settle();
    takeText(pointerType === "mouse");
  }

  for (const slot of words.all) {
    set(words.cell(slot), { inputmode: "none", spellcheck: "false" });
    set(words.tile(slot), { contenteditable: "false" });
  }
  const early = { capture: true, signal: controller.queue.signal };
  addEventListener("keydown", onKey, early);
  addEventListener("pointerdown", onPress, early);
  takeText(matchMedia("(pointer: fine)").matches);
  set(words.el, {
    oncompositionstart: (event) => receive(event, "", false),
    /** @param {CompositionEvent} event */
    oncompositionupdate({ data }) {
      controller.marks.note = t("Typing {text}", { text: composed + data });
      controller.draw();
    },
    oncompositionend: (event) => receive(event, event.data, true),
    /** @param {InputEvent} event */
    onbeforeinput(event) {
      if (event.inputType.includes("Composition")) return;
      event.preventDefault();
      if (event.inputType === "insertText") receive(event, event.data ?? "", true);
    },
  });
}

/** Gives the way to type in this game. @param {Grid} words @param {Controller} controller */
export function useScripts(words, controller) {
  const accents = useAccents(controller);
  /** @type {Type} */
  function type(text, slot) {
    for (const character of text.normalize()) {
      if (controller.state.ended_at) return;
      const cursor = controller.marks.cursor ?? slot;
      if (!accents.respell(character, cursor)) typeCharacter(words, controller, character, slot);
      accents.typed(character, controller.marks.typed?.slot ?? cursor);
    }
  }
  useComposition(words, controller, type);
  return type;
}
