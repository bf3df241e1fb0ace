// Requests as the player. They make one on first use.
import { playerToken, tokenAccepted, tokenRefused } from "./player.js";
import { refusedWith, request } from "./request.js";

export { hasPlayer } from "./player.js";
export { ApiError, newKey, refusedWith } from "./request.js";

/**
 * `auth` is false for a route that takes no token.
 * @typedef {import("./request.js").Options & {auth?: boolean}} Options
 */

/**
 * As `request`, with the player's token.
 * @param {string} method @param {string} path @param {Options} [options]
 */
export async function timedApi(method, path, options = {}) {
  if (options.auth === false) return request(method, path, options);
  for (let renewed = false; ; renewed = true) {
    const token = await playerToken();
    try {
      const answer = await request(method, path, { ...options, token });
      tokenAccepted(token);
      return answer;
    } catch (error) {
      if (renewed || !refusedWith(error, 401)) throw error;
      tokenRefused(token);
    }
  }
}

/** Answers with the JSON, or throws an ApiError. @param {string} method @param {string} path @param {Options} [options] */
export async function api(method, path, options) {
  return (await timedApi(method, path, options)).data;
}
