// Finding, starting and opening the player's games.

import { CLASSIC } from "../lib/rulesets.js";
import { api, timedApi } from "./api.js";
import { slotOf } from "./idempotency.js";
import { playerStorage } from "./player-storage.js";

/** @import {Game, GameSummary} from "../types.js" */

/**
 * The response that made a game is kept for the game's screen, because a live clock would run
 * during a second request.
 * @type {import("./request.js").Timed<any> | null}
 */
let justCreated = null;

/** @param {Game} game */
export const addressOf = (game) => `#/${game.game}/game/${game.id}`;

/** @param {any} data */
const expects = (data) => data.id && data.game;

/**
 * Creates a game and returns its address.
 * @param {string} name @param {object} body @param {AbortSignal} [signal] @returns {Promise<string>}
 */
export async function createGame(name, body, signal) {
  const response = await timedApi("POST", `/${name}/games`, { body, signal, once: true, expects });
  // An earlier request whose response was lost made this game, and it has ended since.
  if (response.isRepeat && response.data.ended_at) return createGame(name, body, signal);
  justCreated = response;
  return addressOf(response.data);
}

/**
 * Finds the address of the newest unfinished game. Dailies, challenges and contests are passed
 * over, because they have their own links.
 * @param {string} name @param {AbortSignal} signal @param {(game: any) => boolean} [suits]
 * @param {import("../lib/rulesets.js").Ruleset} [ruleset]
 */
export async function findUnfinished(name, signal, suits = () => true, ruleset = CLASSIC) {
  const query = new URLSearchParams({ limit: "20", ...ruleset });
  /** @type {{items: GameSummary[]}} */
  const { items } = await api("GET", `/${name}/games?${query}`, {
    signal,
    expects: (page) => page.items,
  });
  const found = items
    .filter(suits)
    .find((item) => !item.ended_at && !item.daily && !item.challenge && !item.contest);
  // A request whose response was lost may have made this game. Its key must not bring it back later.
  if (found) playerStorage().remember(slotOf(`/${name}/games`), null);
  return found && addressOf(found);
}

/** @param {string} name @param {string} id @param {AbortSignal} signal */
export async function loadGame(name, id, signal) {
  const created = justCreated;
  justCreated = null;
  if (created?.data.id === id) return created;
  return timedApi("GET", `/${name}/games/${id}`, { signal, expects });
}
