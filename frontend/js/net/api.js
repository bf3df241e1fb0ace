// Requests in the player's name. The first one that needs a player makes one.
import { sendOnce } from "./idempotency.js";
import { hasPlayer, playerToken, tokenAccepted, tokenRefused } from "./player.js";
import { playerStorage } from "./player-storage.js";
import { refusedWith, request } from "./request.js";

export { hasPlayer } from "./player.js";
export { ApiError, refusedWith, unlessGone } from "./request.js";

/**
 * @typedef {object} PlayerOptions
 * @property {boolean} [auth] False for a route that takes no token.
 * @property {boolean} [authOptional] A token is sent if there is a player, but no player is made.
 * @property {string} [token] Ties the request to one player, even if another tab switches players.
 * @property {boolean} [once] The request makes something, and must not make it twice.
 */
/** @typedef {import("./request.js").Options & PlayerOptions} Options */

/**
 * Sends a request with the player's token, and returns the response's JSON with its timing.
 * @param {string} method @param {string} path @param {Options} [options]
 * @returns {Promise<import("./request.js").Timed<any> & {isRepeat?: boolean}>}
 */
export async function timedApi(method, path, options = {}) {
  const { auth, authOptional, once } = options;
  const anonymous = auth === false || (authOptional && !(await hasPlayer()));
  const token = anonymous ? undefined : (options.token ?? (await playerToken()));
  /** @param {string} [key] */
  const send = (key) => request(method, path, { ...options, token, key });
  try {
    const response = await (once ? sendOnce(playerStorage(token), path, send) : send());
    if (token) tokenAccepted(token);
    return response;
  } catch (error) {
    // The request is not repeated with a new player, who never asked for it.
    if (token && refusedWith(error, 401)) await tokenRefused(token);
    throw error;
  }
}

/** Returns the response's JSON, or throws an ApiError. @param {string} method @param {string} path @param {Options} [options] */
export async function api(method, path, options) {
  return (await timedApi(method, path, options)).data;
}
