// Finding, starting and opening the player's games.
import { api, timedApi } from "./api.js";

/** @import {Game, GameSummary} from "../types.js" */

/** A new game's answer, kept for its screen: a live clock is running while a second request flies. */
let justCreated = /** @type {{data: any, sentAt: number} | null} */ (null);

/** @param {Game} game */
export const addressOf = (game) => `#/${game.game}/game/${game.id}`;

/** Creates a game and returns its address. @param {string} name @param {object} body @param {AbortSignal} [signal] */
export async function createGame(name, body, signal) {
  justCreated = await timedApi("POST", `/${name}/games`, { body, signal });
  return addressOf(justCreated.data);
}

/**
 * The address of the newest unfinished game. Dailies and challenges have their own links.
 * @param {string} name @param {AbortSignal} signal @param {(game: any) => boolean} [suits]
 */
export async function findUnfinished(name, signal, suits = () => true) {
  /** @type {{items: GameSummary[]}} */
  const { items } = await api("GET", `/${name}/games?limit=20`, { signal });
  const found = items
    .filter(suits)
    .find((item) => !item.ended_at && !item.daily && !item.challenge);
  return found && addressOf(found);
}

/** @param {string} name @param {string} id @param {AbortSignal} signal */
export async function loadGame(name, id, signal) {
  const created = justCreated;
  justCreated = null;
  return created?.data.id === id ? created : timedApi("GET", `/${name}/games/${id}`, { signal });
}
