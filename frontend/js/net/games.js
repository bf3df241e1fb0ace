// Finding, starting and opening the player's games.
import { toast } from "../ui/shell.js";
import { api, refusedWith, timedApi } from "./api.js";

/** @import {GameName, Screen} from "../types.js" */

/** A new game's answer, kept for its screen: a live clock is running while a second request flies. */
let justCreated = /** @type {{data: any, sentAt: number} | null} */ (null);

/** Creates a game and returns its address. @param {GameName} game @param {object} body @param {AbortSignal} [signal] */
export async function createGame(game, body, signal) {
  justCreated = await timedApi("POST", `/${game}/games`, { body, signal });
  return `#/${game}/game/${justCreated.data.id}`;
}

/**
 * The address of the newest unfinished game. Dailies and challenges have their own links.
 * @param {GameName} game @param {AbortSignal} signal
 */
export async function findUnfinished(game, signal) {
  /** @type {{items: import("../types.js").GameSummary[]}} */
  const { items } = await api("GET", `/${game}/games?limit=20`, { signal });
  const found = items.find((item) => !item.ended_at && !item.daily && !item.challenge);
  return found && `#/${game}/game/${found.id}`;
}

/**
 * Fetches the game that a screen names. If the player has no such game, goes on to one that
 * can be played and returns null.
 * @param {GameName} game @param {Screen} screen
 */
export async function loadGame(game, { params, signal }) {
  const created = justCreated;
  justCreated = null;
  if (created?.data.id === params.id) return created;
  try {
    return await timedApi("GET", `/${game}/games/${params.id}`, { signal });
  } catch (error) {
    if (!refusedWith(error, 404)) throw error;
    toast("That game was not found, so here is another.");
    location.replace(`#/${game}`);
    return null;
  }
}
