// The token of the player who is playing in this browser.
import { recall, remember, watchStorage } from "../lib/storage.js";
import { SERVER_URL } from "./server.js";

/** The key names the server, because the clients of several servers can share an origin. */
const KEY = `token@${SERVER_URL}`;

/** Reads the token afresh each time, since another tab may have changed the player. */
export function storedToken() {
  const token = recall(KEY);
  // Any other text could not go into a header.
  return token && /^[!-~]+$/.test(token) ? token : null;
}

/** @param {string | null} token */
export const storeToken = (token) => remember(KEY, token);

/** Calls the listener when another tab changes or removes the token. @param {() => void} listener */
export const watchToken = (listener) => watchStorage(KEY, listener);

/** Calls the listener when another tab removes the token. @param {() => void} listener */
export const watchTokenRemoval = (listener) => watchToken(() => storedToken() || listener());
