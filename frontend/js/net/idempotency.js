// The one way in which a request that makes something makes it only once.
//
// The request's Idempotency-Key stays in the player's storage until the server has responded. If the
// player asks again after an error or a reload, the same key goes out, and the server responds with
// what it made the first time. One key for each path is enough, because the server refuses a key
// that comes back with a different request.
import { ApiError, isDamaged, newKey, refusedWith } from "./request.js";

/** @import {PlayerStorage} from "./player-storage.js" */

/** The storage key under which a path's idempotency key is kept. @param {string} path */
export const slotOf = (path) => `request-key.${path.split("?")[0]}`;

/**
 * @template {object} T
 * @param {PlayerStorage} storage @param {string} path @param {(key: string) => Promise<T>} send
 * @returns {Promise<T & {isRepeat?: boolean}>} `isRepeat` says that the key had been sent before.
 */
export async function sendOnce(storage, path, send) {
  const slot = slotOf(path);
  const kept = storage.recall(slot);
  const key = kept ?? newKey();
  const forget = () => storage.recall(slot) === key && storage.remember(slot, null);
  storage.remember(slot, key);
  try {
    const response = await send(key);
    forget();
    return { ...response, isRepeat: !!kept };
  } catch (error) {
    const isRefusal = error instanceof ApiError && (error.status < 500 || isDamaged(error));
    if (!isRefusal) throw error;
    forget();
    // The refusal may concern the earlier request: it was a different one, or what it made has gone.
    if (kept && !refusedWith(error, 401)) return sendOnce(storage, path, send);
    throw error;
  }
}
