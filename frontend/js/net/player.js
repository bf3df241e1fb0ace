// Finds out who is playing. That is the player whose token is stored, or else the one whom the
// server's cookie restores, or else a new one.
//
// Safari deletes storage after a week away, and a home-screen app starts without it. The cookie
// survives both. It works only where the server serves the client itself.

import { recall, remember } from "../lib/storage.js";
import { adoptVisitorStorage, playerStorage } from "./player-storage.js";
import { notePupil } from "./pupil.js";
import { refusedWith, request } from "./request.js";
import { IS_BUNDLED, SERVER_URL } from "./server.js";
import { storedToken, storeToken, watchTokenRemoval } from "./token.js";

/** This is set from a sign-out until the server has removed the cookie, which no script can do. */
const STALE_COOKIE = `stale-cookie@${SERVER_URL}`;

/** @type {Promise<string> | null} */
let signingUp = null;
/** The attempt to restore a player from the cookie. It is made once while there is no token. @type {Promise<boolean> | null} */
let restoring = null;
let cookie = { token: "", setting: new AbortController() };
let onGone = () => {};

/** @param {() => void} listener Called when the player was deleted, or this browser was signed out. */
export function watchForGone(listener) {
  onGone = listener;
  watchTokenRemoval(listener);
}

/** Points the cookie at the player of a token that the server has just accepted. @param {string} token */
export function tokenAccepted(token) {
  if (!IS_BUNDLED || token === cookie.token || token !== storedToken()) return;
  // A late response for the previous player would put their cookie back.
  cookie.setting.abort();
  cookie = { token, setting: new AbortController() };
  const options = { token, signal: cookie.setting.signal, quiet: true, empty: true };
  request("PUT", "/players/me/cookie", options).catch(() => {});
}

/** @param {string} token */
export function becomePlayer(token) {
  restoring = null;
  remember(STALE_COOKIE, null);
  adoptVisitorStorage(token);
  storeToken(token);
  tokenAccepted(token);
}

/** Ends a token on the server, and removes the cookie. @param {string} token */
async function endToken(token) {
  await request("POST", "/players/me/sign-out", { token, empty: true, quiet: true });
  remember(STALE_COOKIE, null);
}

/**
 * Signs a player out of this browser at once, whether they are playing or only kept, and
 * tells the server when it can be reached.
 * @param {string} token
 */
export function signOut(token) {
  playerStorage(token).clear();
  if (token === storedToken()) {
    cookie.setting.abort();
    if (IS_BUNDLED) remember(STALE_COOKIE, "yes");
    storeToken(null);
    restoring = Promise.resolve(true);
  }
  // After a failure, the next restore removes the cookie.
  endToken(token).catch(() => {});
}

/** Becomes the cookie's player, if any. If they have gone, it returns false and the cookie is removed. */
async function restore() {
  try {
    const { data } = IS_BUNDLED ? await request("POST", "/players/restore") : { data: null };
    if (!data?.token || storedToken()) return true;
    if (recall(STALE_COOKIE)) await endToken(data.token);
    else {
      notePupil(data);
      becomePlayer(data.token);
    }
    return true;
  } catch (error) {
    if (refusedWith(error, 404)) return !!recall(STALE_COOKIE);
    restoring = null;
    throw error;
  }
}

/** Removes a player's token, storage and cookie from this browser. @param {string} token */
export async function forgetPlayer(token) {
  playerStorage(token).clear();
  if (storedToken() === token) {
    storeToken(null);
    // Restoring fails, which removes the cookie. Until then, no request may make a new player.
    const removing = restore().then(
      () => false,
      () => false,
    );
    restoring = removing;
    await removing;
    if (restoring === removing) restoring = Promise.resolve(true);
  } else if (!storedToken()) await restoring;
}

/** @param {string} token A token that the server has refused with a 401. */
export async function tokenRefused(token) {
  // The request may have been made for a player from whom the browser has since switched.
  const isPlaying = [token, null].includes(storedToken());
  await forgetPlayer(token);
  if (isPlaying) onGone();
}

/** Says whether there is a player, without making one for a visitor who only looks. */
export async function hasPlayer() {
  if (storedToken()) return true;
  restoring ??= restore();
  if (await restoring) return !!storedToken();
  restoring = Promise.resolve(true);
  onGone();
  throw new DOMException("The player has gone.", "AbortError");
}

/** Returns the player's token, and makes a player if there is none. */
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
