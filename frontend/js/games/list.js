import { gallimaufry } from "./gallimaufry/descriptor.js";
import { wordSwap } from "./wordswap/descriptor.js";

/** Every game, in the order of the home screen. @type {import("../types.js").GameType[]} */
export const GAME_TYPES = [gallimaufry, wordSwap];

// An end card offers another game's puzzle, and a game's own files cannot import this list.
for (const gameType of GAME_TYPES) gameType.others = GAME_TYPES.filter((each) => each !== gameType);
