// Finding, starting and opening the player's games.

import { api, timedApi } from "./api.js";
import { playerStorage } from "./player-storage.js";
import { isDamaged, newKey } from "./request.js";

/** @import {Game, GameSummary} from "../types.js" */

/** A new game's answer, kept for its screen: a live clock is running while a second request flies. */
let justCreated = /** @type {{data: any, sentAt: number} | null} */ (null);

/** @param {Game} game */
export const addressOf = (game) => `#/${game.game}/game/${game.id}`;

/** @param {any} data */
const expects = (data) => data.id && data.game;

/**
 * Creates a game and returns its address. The request's key is kept until it is answered, so
 * asking again after a reload or an error gives the game that may have been made.
 * @param {string} name @param {object} body @param {AbortSignal} [signal] @returns {Promise<string>}
 */
export async function createGame(name, body, signal) {
  const wish = ` ${name} ${JSON.stringify(body)}`;
  const earlier = playerStorage().recall("dealing");
  const kept = earlier?.endsWith(wish) && earlier.split(" ")[0];
  const key = kept || newKey();
  playerStorage().remember("dealing", key + wish);
  try {
    justCreated = await timedApi("POST", `/${name}/games`, { body, signal, key, expects });
  } catch (error) {
    if (!(kept && isDamaged(error))) throw error;
    justCreated = null;
  }
  playerStorage().remember("dealing", null);
  if (!justCreated || (kept && justCreated.data.ended_at)) return createGame(name, body, signal);
  return addressOf(justCreated.data);
}

/**
 * The address of the newest unfinished game. Dailies, challenges and contests have their own links.
 * @param {string} name @param {AbortSignal} signal @param {(game: any) => boolean} [suits]
 */
export async function findUnfinished(name, signal, suits = () => true) {
  /** @type {{items: GameSummary[]}} */
  const { items } = await api("GET", `/${name}/games?limit=20`, {
    signal,
    expects: (page) => page.items,
  });
  const found = items
    .filter(suits)
    .find((item) => !item.ended_at && !item.daily && !item.challenge && !item.contest);
  // If this is the game of an unanswered request, that request must not bring it back later.
  if (found) playerStorage().remember("dealing", null);
  return found && addressOf(found);
}

/** @param {string} name @param {string} id @param {AbortSignal} signal */
export async function loadGame(name, id, signal) {
  const created = justCreated;
  justCreated = null;
  if (created?.data.id === id) return created;
  return timedApi("GET", `/${name}/games/${id}`, { signal, expects });
}
