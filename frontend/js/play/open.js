import { refusedWith } from "../net/api.js";
import { loadGame } from "../net/games.js";
import { MoveQueue } from "../net/queue.js";
import { toast } from "../ui/shell.js";
import { setGameHeader } from "./header.js";

/** @import {GameScreen} from "../types.js" */

/**
 * Opens the game that an address names. If the player has no such game, goes on to one that can
 * be played, and returns null.
 * @param {GameScreen} screen @returns {Promise<MoveQueue<any> | null>}
 */
export async function openGame({ gameType, params, signal, reopen }) {
  setGameHeader(gameType);
  try {
    const queue = new MoveQueue(await loadGame(gameType.name, params.id, signal), signal);
    queue.onRefused = (error) => toast(error.message);
    queue.onGone = reopen;
    return queue;
  } catch (error) {
    if (!refusedWith(error, 404)) throw error;
    toast("That game was not found, so here is another.");
    location.replace(`#/${gameType.name}`);
    return null;
  }
}
