// The puzzle that corrects a wrong word: its row of codes, and the letters grid.
import { formatList } from "../../../lib/format.js";
import { t } from "../../../lib/i18n.js";
import { voiceFor } from "../../../lib/speech.js";
import { fill, h, set } from "../../../ui/dom.js";
import { at, CELLS, createGrid, SIX, useKeys } from "../../../ui/grid.js";
import { icon } from "../../../ui/icons.js";
import { shake, travel } from "../../../ui/motion.js";
import { announce } from "../../../ui/shell.js";
import { writeFace } from "../fit.js";
import * as moves from "../moves.js";
import { freeCells, freeFaces } from "../picking.js";
import { isKnownRight } from "../revealed.js";
import { cellForKey } from "../typing.js";
import { hearButtons } from "./hearing.js";
import { dictate, spokenLanguage } from "./words.js";

/** @import {Cell} from "../../../types.js" */
/** @import {Stage, StageContext} from "./screen.js" */
/** @import {Word} from "./words.js" */

function numberedLetters() {
  const letters = createGrid(t("Letters"), "letters");
  const number = (/** @type {number} */ n) =>
    h("span", { class: "number", "aria-hidden": true }, n);
  letters.el.prepend(h("div", { class: "columns", "aria-hidden": true }, ...SIX.map(number)));
  for (const n of SIX) letters.rows[n - 1].prepend(number(n));
  return letters;
}

/** How many slots, from the first, hold the start of the word. @param {Word} word @param {string} language */
function rightSoFar({ slots, say }, language) {
  let start = "";
  return slots.findIndex(({ before, letter }) => {
    start += before + letter;
    const wanted = (say ?? "").slice(0, start.length);
    return !letter || !!start.localeCompare(wanted, language, { sensitivity: "accent" });
  });
}

/** @param {StageContext} context @returns {Stage} */
export function correctingStage({ queue, row }) {
  const word = () => queue.shown.words[row - 1];
  const letters = numberedLetters();
  const slots = createGrid(t("Word {row}", { row }), "slot-row", [word().slots.length]);
  set(slots.el, { dir: word().direction });
  slots.el.style.setProperty("--count", `${slots.all.length}`);
  const advice = h("p", { class: "advice" });
  /** The slot that the player chose to fill next, counted from 0. */
  let chosen = 0;

  /** The empty slot whose letters are lit, or -1 if the row is full. */
  function cursor() {
    const later = word().slots.findIndex(({ letter }, index) => index >= chosen && !letter);
    return later < 0 ? word().slots.findIndex(({ letter }) => !letter) : later;
  }
  /** @param {number} index */
  const spot = (index) => ({ row, col: index + 1 });

  function offerChoices() {
    if (cursor() < 0) return;
    const faces = formatList(freeFaces(queue.shown, word().slots[cursor()].code), "disjunction");
    announce(t("Slot {col} takes {letters}.", { col: cursor() + 1, letters: faces }));
  }

  /** @param {Cell} cell */
  function pick(cell) {
    const [index, { letter, code, placed }] = [cursor(), at(queue.shown.letters, cell)];
    if (index < 0 || placed || code !== word().slots[index].code) return shake(letters.tile(cell));
    queue.play(moves.place(cell, spot(index)));
    travel(slots.tile(slots.all[index]), letters.cell(cell));
    announce(t("{letter} placed.", { letter }));
    offerChoices();
  }

  /** Empties a slot, and makes it the next one to fill. @param {number} index */
  function open(index) {
    chosen = index;
    if (word().slots[index].letter) queue.play(moves.remove(spot(index)));
    else update();
    offerChoices();
  }

  /** @param {string} key */
  function type(key) {
    const last = word().slots.findLastIndex(({ letter }) => letter);
    if (key === "Backspace" && last >= 0) open(last);
    if ([...key].length > 1) return key === "Backspace";
    const cell = cursor() >= 0 && cellForKey(queue.shown, key, spot(cursor()));
    if (cell) pick(cell);
    else shake(slots.el);
    return true;
  }

  function help() {
    if (queue.awaits("reveal")) return;
    const from = rightSoFar(word(), spokenLanguage(queue.shown));
    const index = word().slots.findIndex(
      (_, place) => place >= from && !isKnownRight(queue.shown, spot(place)),
    );
    if (index >= 0) queue.play(moves.reveal(spot(index))).then(offerChoices);
  }

  function drawLetters() {
    const lit = cursor() < 0 ? [] : freeCells(queue.shown, word().slots[cursor()].code);
    set(letters.el, { "data-picking": true });
    for (const cell of CELLS) {
      const { letter, placed } = at(queue.shown.letters, cell);
      const fits = lit.includes(cell);
      const name = fits ? t("{letter}, fits", { letter }) : letter || t("Blank");
      set(letters.cell(cell), { "data-lit": fits, "aria-label": name });
      set(letters.tile(cell), { "data-look": placed && "used" });
      writeFace(letters.tile(cell), letter);
    }
  }

  function update() {
    drawLetters();
    word().slots.forEach(({ letter, code, before }, index) => {
      const [cell, col] = [slots.all[index], index + 1];
      set(slots.cell(cell), {
        "aria-label": letter
          ? t("{letter}, slot {col}", { letter, col })
          : t("Empty, slot {col}, code {code}", { col, code }),
        "data-cursor": index === cursor(),
        "data-before": before || null,
      });
      set(slots.tile(cell), { "data-look": !letter && "empty", "data-corner": code });
      writeFace(slots.tile(cell), letter ?? "");
    });
    const isWrong = cursor() < 0 && !queue.waiting.length;
    const text = isWrong
      ? t("Not yet. Tap a letter in your word to change it.")
      : t("Which yellow letter comes next?");
    if (advice.textContent === text) return;
    fill(advice, text);
    if (isWrong) announce(text);
  }

  useKeys(letters, pick, type);
  useKeys(slots, ({ col }) => open(col - 1), type);
  letters.el.addEventListener("click", ({ target }) => {
    const cell = letters.find(target);
    if (cell) pick(cell);
  });
  slots.el.addEventListener("click", ({ target }) => {
    const cell = slots.find(target);
    if (cell) open(cell.col - 1);
  });
  const [hear] = hearButtons(() => dictate(queue.shown, word()));
  const helper = h("button", { class: "button", onclick: help }, icon("eye"), t("Help me"));
  update();
  return {
    title: t("Good try! Let’s build it."),
    content: [
      word().clue && h("p", { class: "asked", dir: "auto" }, word().clue),
      slots.el,
      advice,
      letters.el,
      h("div", { class: "actions" }, voiceFor(spokenLanguage(queue.shown)) && hear, helper),
    ],
    focus: () => slots.cell(slots.all[0]),
    onShown: offerChoices,
    update,
  };
}
