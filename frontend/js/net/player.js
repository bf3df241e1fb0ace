// Who is playing: the stored player, else the one that the server's cookie restores, else a new one.
//
// Safari deletes storage after a week away, and a home-screen app starts without it. The cookie
// survives both. It works only where the server serves the client itself.

import { adoptVisitorStorage, playerStorage } from "./player-storage.js";
import { refusedWith, request } from "./request.js";
import { IS_BUNDLED } from "./server.js";
import { storedToken, storeToken, watchTokenRemoval } from "./token.js";

/** @type {Promise<string> | null} */
let signingUp = null;
/** What the cookie gave, since the token was last known. @type {Promise<boolean> | null} */
let restoring = null;
let cookie = { token: "", setting: new AbortController() };
let onGone = () => {};

/** @param {() => void} listener Hears that the player was deleted, or signed this browser out. */
export function watchForGone(listener) {
  onGone = listener;
  watchTokenRemoval(listener);
}

/** Keeps the cookie on the player of a token that works. @param {string} token */
export function tokenAccepted(token) {
  if (!IS_BUNDLED || token === cookie.token || token !== storedToken()) return;
  // A late answer for the player before would put their cookie back.
  cookie.setting.abort();
  cookie = { token, setting: new AbortController() };
  const options = { token, signal: cookie.setting.signal, quiet: true, empty: true };
  request("PUT", "/players/me/cookie", options).catch(() => {});
}

/** @param {string} token */
export function becomePlayer(token) {
  restoring = null;
  adoptVisitorStorage(token);
  storeToken(token);
  tokenAccepted(token);
}

/** Takes the cookie's player, if any. False if they have gone, which removes the cookie. */
async function restore() {
  try {
    const { data } = IS_BUNDLED ? await request("POST", "/players/restore") : { data: null };
    if (data?.token && !storedToken()) becomePlayer(data.token);
    return true;
  } catch (error) {
    if (refusedWith(error, 404)) return false;
    restoring = null;
    throw error;
  }
}

/** Removes a player's token, storage and cookie from this browser. @param {string} token */
export async function forgetPlayer(token) {
  playerStorage(token).clear();
  if (storedToken() === token) {
    storeToken(null);
    restoring = restore().then(
      () => true,
      () => true,
    );
  }
  await restoring;
}

/** @param {string} token One that the server has answered with 401. */
export async function tokenRefused(token) {
  await forgetPlayer(token);
  onGone();
}

/** Somebody who only looks is not made a player. */
export async function hasPlayer() {
  if (storedToken()) return true;
  restoring ??= restore();
  if (await restoring) return !!storedToken();
  restoring = Promise.resolve(true);
  onGone();
  throw new DOMException("The player has gone.", "AbortError");
}

/** Makes a player if there is none. */
export async function playerToken() {
  await hasPlayer();
  const stored = storedToken();
  if (stored) return stored;
  signingUp ??= request("POST", "/players", { body: { kind: "human" }, expects: (it) => it.token })
    .then(({ data: { token } }) => {
      // Another tab may have been quicker.
      if (!storedToken()) becomePlayer(token);
      return storedToken() ?? token;
    })
    .finally(() => {
      signingUp = null;
    });
  return signingUp;
}
