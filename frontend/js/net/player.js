// The player's token: where it is kept, and how a first one is got.
//
// Clients of several servers can share an origin, so each server's token has a key of its own. The
// plain key belongs to the first server that serves its own client and issues or accepts the token
// in it. Until then, any such server may be the one that the token is for.
import { recall, remember } from "../lib/storage.js";
import { request } from "./request.js";
import { IS_BUNDLED, SERVER_URL } from "./server.js";

const [PLAIN, OWNER, OWN] = ["token", "token-server", `token@${SERVER_URL}`];

/** @type {Promise<string> | null} */
let signingUp = null;

const usesPlainKey = () =>
  IS_BUNDLED && recall(OWN) === null && (recall(OWNER) ?? SERVER_URL) === SERVER_URL;

/** Read from storage each time, since another tab may have changed the player. */
export const storedToken = () => recall(usesPlainKey() ? PLAIN : OWN) || null;

/** Changes this server's player, and no other server's. @param {string | null} token */
export function storeToken(token) {
  if (usesPlainKey() && (recall(OWNER) || !recall(PLAIN))) {
    remember(OWNER, token && SERVER_URL);
    remember(PLAIN, token);
  } else remember(OWN, token ?? (IS_BUNDLED ? "" : null));
}

/** @param {string} token One that the server has just accepted. */
export function tokenAccepted(token) {
  if (usesPlainKey() && !recall(OWNER) && recall(PLAIN) === token) remember(OWNER, SERVER_URL);
}

/** @param {string} token One that the server has just answered with 401. */
export function tokenRefused(token) {
  if (storedToken() === token) storeToken(null);
}

/** Somebody who only looks is not made a player. */
export const hasPlayer = () => !!storedToken();

/** Makes a player if there is none. */
export async function playerToken() {
  const stored = storedToken();
  // Anything else could not go into a header.
  if (stored && /^[!-~]+$/.test(stored)) return stored;
  signingUp ??= request("POST", "/players", { body: { kind: "human" }, expects: (it) => it.token })
    .then(({ data: { token } }) => {
      if (storedToken() === stored) storeToken(token);
      return storedToken() ?? token;
    })
    .finally(() => {
      signingUp = null;
    });
  return signingUp;
}
