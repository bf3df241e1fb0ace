// The letters that reveals have given in the latest games, so that none is paid for twice.
import { playerStorage } from "../../net/player-storage.js";
import { slotAt } from "./board.js";

/** @import {Cell} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */

const GAMES_KEPT = 10;

/** Each game has a line, which holds its id and then its notes. */
const readGames = () =>
  (playerStorage().recall("revealed")?.split("\n") ?? []).map((line) => line.split(" "));

/** @param {GallimaufryState} state */
const notesOn = ({ id }) => readGames().find(([game]) => game === id) ?? [id];

/** @param {GallimaufryState} state @param {Cell} slot */
const noteOf = (state, slot) => `${slot.row},${slot.col},${slotAt(state, slot).letter}`;

/** @param {GallimaufryState} state @param {Cell} slot */
export function noteRevealed(state, slot) {
  const others = readGames().filter(([game]) => game !== state.id);
  const games = [[...notesOn(state), noteOf(state, slot)], ...others].slice(0, GAMES_KEPT);
  playerStorage().remember("revealed", games.map((notes) => notes.join(" ")).join("\n"));
}

/** @param {GallimaufryState} state @param {Cell} slot */
export const isKnownRight = (state, slot) =>
  state.words[slot.row - 1].solved || notesOn(state).includes(noteOf(state, slot));
