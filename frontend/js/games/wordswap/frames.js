// Each position of a finished game, from the stored outcomes alone: no rule is played again, so
// a change to the rules or the dictionary cannot change a replay.
import { at } from "../../ui/grid.js";
import { counted } from "../../ui/parts.js";

/** @import {Cell, GallimaufryState, Schemas, WordSwapState} from "../../types.js" */

/** @param {GallimaufryState} before @param {Schemas["GallimaufryOutcome"]} outcome @param {GallimaufryState} end */
function afterMove(before, outcome, end) {
  const { changes, selected, solved, reveals, elapsed_ms } = outcome;
  const state = { ...structuredClone(before), selected, reveals, elapsed_ms };
  for (const { word, slot, letter, cell } of changes) {
    Object.assign(state.words[word - 1].slots[slot - 1], { letter, cell });
  }
  for (const letter of state.letters.flat()) letter.placed = false;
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
export function gallimaufryFrames({ start, moves, end }) {
  /** @type {{state: GallimaufryState, text: string, elapsed: number, word?: number}[]} */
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

/** Such as "CAT, DOG: 60 points". @param {Schemas["SwapResult"]} swap */
export function describeSwap({ words, points }) {
  if (!words.length) return "No word";
  return `${words.map(({ word }) => word).join(", ")}: ${counted(points, "point")}`;
}

/**
 * @typedef {object} SwapFrame
 * @property {Pick<WordSwapState, "board" | "score" | "clock" | "words" | "best_word">} state
 * @property {string} text
 * @property {number} elapsed
 * @property {number} version
 * @property {string} [move] The move that led here.
 * @property {Schemas["SwapResult"] & {a: Cell, b: Cell}} [swap] That move, if it was a swap.
 */

/** @type {Record<string, string>} */
const OTHER_MOVES = {
  scramble: "Scrambles",
  pause: "Pauses",
  resume: "Resumes",
  resign: "Gives up",
  timeout: "Time runs out",
};

/** @param {Schemas["WordSwapReplay"]} replay */
export function wordSwapFrames({ start, moves }) {
  /** @type {SwapFrame[]} */
  const frames = [{ state: start, text: "The deal", elapsed: 0, version: 0 }];
  let { words, best_word } = start;
  for (const { move, input, outcome, version } of moves) {
    const { board, score, clock } = outcome;
    if (outcome.words.length) words = [...words, ...outcome.words];
    for (const word of outcome.words) if (word.points > (best_word?.points ?? 0)) best_word = word;
    const cells = /** @type {{a: Cell, b: Cell}} */ (input);
    frames.push({
      state: { board, score, clock, words, best_word },
      text: OTHER_MOVES[move] ?? describeSwap(outcome),
      elapsed: outcome.elapsed_ms,
      version,
      move,
      swap: move === "swap" ? { ...outcome, ...cells } : undefined,
    });
  }
  return frames;
}
