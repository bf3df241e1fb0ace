// The letters that reveals have given in the latest game, so that none is paid for twice.
import { playerStorage } from "../../net/player-storage.js";
import { slotAt } from "./board.js";

/** @import {Cell} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */

/** @param {GallimaufryState} state */
function notesOn({ id }) {
  const notes = playerStorage().recall("revealed")?.split(" ");
  return notes?.[0] === id ? notes : [id];
}

/** @param {GallimaufryState} state @param {Cell} slot */
const noteOf = (state, slot) => `${slot.row},${slot.col},${slotAt(state, slot).letter}`;

/** @param {GallimaufryState} state @param {Cell} slot */
export const noteRevealed = (state, slot) =>
  playerStorage().remember("revealed", [...notesOn(state), noteOf(state, slot)].join(" "));

/** @param {GallimaufryState} state @param {Cell} slot */
export const isKnownRight = (state, slot) =>
  state.words[slot.row - 1].solved || notesOn(state).includes(noteOf(state, slot));
