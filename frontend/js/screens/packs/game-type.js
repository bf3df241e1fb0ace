import { GAME_TYPES } from "../../games/list.js";

/** @import {GameType} from "../../types.js" */

/** The game that a pack's words are dealt in. */
export const PACK_GAME = /** @type {GameType} */ (GAME_TYPES.find((each) => each.takesPacks));

export const PACKS_PATH = `/${PACK_GAME.name}/packs`;
