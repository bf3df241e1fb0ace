// Requests as the player. They make one on first use.
import { hasPlayer, playerToken, tokenAccepted, tokenRefused } from "./player.js";
import { refusedWith, request } from "./request.js";

export { hasPlayer } from "./player.js";
export { ApiError, newKey, refusedWith, unlessGone } from "./request.js";

/**
 * `auth` is false for a route that takes no token. An `onlooker` sends one only if there is a
 * player. `token` keeps a request to one player, whoever another tab has made the stored one.
 * @typedef {import("./request.js").Options & {auth?: boolean, onlooker?: boolean, token?: string}} Options
 */

/**
 * As `request`, with the player's token.
 * @param {string} method @param {string} path @param {Options} [options]
 */
export async function timedApi(method, path, options = {}) {
  const anonymous = options.auth === false || (options.onlooker && !(await hasPlayer()));
  if (anonymous) return request(method, path, options);
  const token = options.token ?? (await playerToken());
  try {
    const answer = await request(method, path, { ...options, token });
    tokenAccepted(token);
    return answer;
  } catch (error) {
    // It is not sent again: that would be done to a new player, in the old one's name.
    if (refusedWith(error, 401)) await tokenRefused(token);
    throw error;
  }
}

/** Answers with the JSON, or throws an ApiError. @param {string} method @param {string} path @param {Options} [options] */
export async function api(method, path, options) {
  return (await timedApi(method, path, options)).data;
}
