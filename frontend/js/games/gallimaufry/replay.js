// Each position of a finished game, from the stored outcomes alone: no rule is played again, so
// a change to the rules or the dictionary cannot change a replay.

import { t } from "../../lib/i18n.js";
import { at } from "../../ui/grid.js";
import { isFaceDown } from "./solved.js";
import { createViewer } from "./viewer.js";

/** @import {DrawFrame, Frame, ReplayContext, Schemas} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */
/** @typedef {Frame & {state: GallimaufryState, word?: number}} WordFrame */

export const PACE_MS = 450;

/** @param {GallimaufryState} before @param {Schemas["GallimaufryOutcome"]} outcome @param {GallimaufryState} end */
function afterMove(before, outcome, end) {
  const { changes, selected, solved, reveals, opened, elapsed_ms } = outcome;
  const state = { ...structuredClone(before), selected, reveals, elapsed_ms };
  state.clues_opened = opened.length;
  for (const { word, slot, letter, cell } of changes) {
    Object.assign(state.words[word - 1].slots[slot - 1], { letter, cell });
  }
  for (const letter of state.letters.flat()) letter.placed = !letter.letter;
  state.words.forEach((word, index) => {
    word.solved = solved[index];
    word.answer = word.solved ? end.words[index].answer : null;
    const isHidden = isFaceDown(end) && !word.solved && !opened.includes(index + 1);
    word.clue = isHidden ? null : end.words[index].clue;
    for (const { cell } of word.slots) if (cell) at(state.letters, cell).placed = true;
  });
  return state;
}

/** @param {number} row @param {string | undefined} text Only its writer and their host get it. @param {GallimaufryState} after */
function describeAttempt(row, text, after) {
  if (after.words[row - 1].solved) return t("Spells word {row} rightly", { row });
  return text
    ? t("Writes “{text}” for word {row}", { text, row })
    : t("Misses word {row}", { row });
}

/** The start with every row open. The spelling variant deals them closed. @param {GallimaufryState} start @param {GallimaufryState} end */
function withRowsOpen(start, end) {
  const words = start.words.map((word, index) => ({
    ...word,
    slots: end.words[index].slots.map((slot) => ({ ...slot, letter: null, cell: null })),
  }));
  return { ...start, words };
}

/** @param {Schemas["GallimaufryMove"]} logged @param {GallimaufryState} before @param {GallimaufryState} after */
function describeMove({ move, input }, before, after) {
  if (move === "select") {
    if (!after.selected) return t("Puts it down");
    return t("Picks up {letter}", { letter: at(after.letters, after.selected).letter });
  }
  const row = Number(input.word);
  if (move === "clue") return t("Opens the clue of word {row}", { row });
  if (move === "spell") return describeAttempt(row, input.text, after);
  if (!row) return t("Gives up");
  const { solved, answer } = after.words[row - 1];
  const slot = (move === "remove" ? before : after).words[row - 1].slots[Number(input.slot) - 1];
  const values = { letter: slot.letter ?? "", word: answer ?? "", row };
  if (move === "remove") return t("Removes {letter} in word {row}", values);
  if (move === "reveal") {
    return solved
      ? t("Reveals {letter}, solving {word}", values)
      : t("Reveals {letter} in word {row}", values);
  }
  return solved
    ? t("Places {letter}, solving {word}", values)
    : t("Places {letter} in word {row}", values);
}

/** @param {Schemas["GallimaufryReplay"]} replay */
export function framesOf({ start, moves, end }) {
  /** @type {WordFrame[]} */
  const frames = [{ state: withRowsOpen(start, end), text: t("The deal"), elapsed: 0 }];
  for (const logged of moves) {
    const before = frames[frames.length - 1];
    const state = logged === moves.at(-1) ? end : afterMove(before.state, logged.outcome, end);
    frames.push({
      state,
      text: describeMove(logged, before.state, state),
      elapsed: logged.outcome.elapsed_ms,
      word: Number(logged.input.word) || before.word,
    });
  }
  return frames;
}

/** @param {ReplayContext<WordFrame>} context */
export function createReplayView({ frames, transport }) {
  const viewer = createViewer(frames[0].state, transport.el);
  /** @type {DrawFrame} */
  const draw = (index) => void viewer.draw(frames[index].state, frames[index].word);
  return { el: viewer.el, draw };
}
