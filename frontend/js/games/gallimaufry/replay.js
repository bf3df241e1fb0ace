// Each position of a finished game, from the stored outcomes alone: no rule is played again, so
// a change to the rules or the dictionary cannot change a replay.
import { at } from "../../ui/grid.js";
import { createViewer } from "./viewer.js";

/** @import {DrawFrame, Frame, ReplayContext, Schemas} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */
/** @typedef {Frame & {state: GallimaufryState, word?: number}} WordFrame */

export const PACE_MS = 450;

/** @param {GallimaufryState} before @param {Schemas["GallimaufryOutcome"]} outcome @param {GallimaufryState} end */
function afterMove(before, outcome, end) {
  const { changes, selected, solved, reveals, elapsed_ms } = outcome;
  const state = { ...structuredClone(before), selected, reveals, elapsed_ms };
  for (const { word, slot, letter, cell } of changes) {
    Object.assign(state.words[word - 1].slots[slot - 1], { letter, cell });
  }
  for (const letter of state.letters.flat()) letter.placed = !letter.letter;
  state.words.forEach((word, index) => {
    word.solved = solved[index];
    word.answer = word.solved ? end.words[index].answer : null;
    for (const { cell } of word.slots) if (cell) at(state.letters, cell).placed = true;
  });
  return state;
}

/** @param {Schemas["GallimaufryMove"]} logged @param {GallimaufryState} before @param {GallimaufryState} after */
function describeMove({ move, input }, before, after) {
  if (move === "select") {
    return after.selected ? `Picks up ${at(after.letters, after.selected).letter}` : "Puts it down";
  }
  const verb = { place: "Places", reveal: "Reveals", remove: "Removes" }[move];
  if (!verb) return "Gives up";
  const [word, slot] = [Number(input.word) - 1, Number(input.slot) - 1];
  const { solved, answer } = after.words[word];
  const { letter } = (move === "remove" ? before : after).words[word].slots[slot];
  return `${verb} ${letter}${solved ? `, solving ${answer}` : ` in word ${word + 1}`}`;
}

/** @param {Schemas["GallimaufryReplay"]} replay */
export function framesOf({ start, moves, end }) {
  /** @type {WordFrame[]} */
  const frames = [{ state: start, text: "The deal", elapsed: 0 }];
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
