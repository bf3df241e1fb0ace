// The moves that wait for the server, in the player's storage, where every tab can see them.
//
// Each move has a key of its own, so a tab that adds one cannot overwrite what another tab has just
// written. A key reads "move.GAME.GAME_ID.ORDER", and a game's keys sort from oldest to newest.
import { newKey, parseJson } from "./request.js";

/** @import {PlayerStorage} from "./player-storage.js" */

/**
 * @typedef {object} SavedMove
 * @property {string} name
 * @property {any[]} [args]
 * @property {number} version The earliest version of the game that the move can follow.
 * @property {object} [body] What is sent with that version.
 * @property {any} [seen] The state that the player saw, if a later state could spoil the move.
 * @property {boolean} [spoiled] The move no longer means what the player meant.
 */

/** Lists the games that have waiting moves, each with its first move's key. @param {PlayerStorage} storage */
export function waitingGames(storage) {
  /** @type {Map<string, {game: string, id: string, firstKey: string}>} */
  const games = new Map();
  for (const firstKey of storage.keysUnder("move.")) {
    const [, game, id] = firstKey.split(".");
    if (!games.has(id)) games.set(id, { game, id, firstKey });
  }
  return [...games.values()];
}

/** @param {PlayerStorage} storage @param {{game: string, id: string}} game */
export function openOutbox(storage, { game, id }) {
  const prefix = `move.${game}.${id}.`;
  const keys = () => storage.keysUnder(prefix);
  return {
    keys,
    /** @param {string} key @returns {SavedMove | null} */
    read: (key) => parseJson(storage.recall(key)),
    /** @param {SavedMove} move */
    add(move) {
      const last = Number.parseInt(keys().at(-1)?.slice(prefix.length) ?? "0", 10) || 0;
      const order = `${Math.max(Date.now(), last + 1)}`.padStart(15, "0");
      storage.remember(`${prefix}${order}-${newKey()}`, JSON.stringify(move));
    },
    /** Changes a move, unless another tab has removed it. @param {string} key @param {Partial<SavedMove>} changes */
    update(key, changes) {
      const saved = parseJson(storage.recall(key));
      if (saved) storage.remember(key, JSON.stringify({ ...saved, ...changes }));
    },
    /** @param {string} key */
    remove: (key) => storage.remember(key, null),
    /** Calls the listener when another tab changes the moves. @param {() => void} listener @param {AbortSignal} signal */
    watch: (listener, signal) => storage.watch(prefix, listener, signal),
  };
}
