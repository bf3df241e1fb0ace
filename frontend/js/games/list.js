import { gallimaufry } from "./gallimaufry/descriptor.js";
import { wordSwap } from "./wordswap/descriptor.js";

/** Every game, in the order of the home screen. @type {import("../types.js").GameType[]} */
export const GAME_TYPES = [gallimaufry, wordSwap];
