// Where the player's token is kept.
//
// Clients of several servers can share an origin, so each server's token has a key of its own. The
// plain key belongs to the first server that serves its own client and issues or accepts the token
// in it. Until then, any such server may be the one that the token is for.
import { recall, remember } from "../lib/storage.js";
import { IS_BUNDLED, SERVER_URL } from "./server.js";

const [PLAIN, OWNER, OWN] = ["token", "token-server", `token@${SERVER_URL}`];

const usesPlainKey = () =>
  IS_BUNDLED && recall(OWN) === null && (recall(OWNER) ?? SERVER_URL) === SERVER_URL;

/** Read from storage each time, since another tab may have changed the player. */
export function storedToken() {
  const token = recall(usesPlainKey() ? PLAIN : OWN);
  // Anything else could not go into a header.
  return token && /^[!-~]+$/.test(token) ? token : null;
}

/** Changes this server's player, and no other server's. @param {string | null} token */
export function storeToken(token) {
  if (usesPlainKey() && (recall(OWNER) || !recall(PLAIN))) {
    remember(OWNER, token && SERVER_URL);
    remember(PLAIN, token);
  } else remember(OWN, token ?? (IS_BUNDLED ? "" : null));
}

/** @param {string} token One that the server has just accepted. */
export function claimToken(token) {
  if (usesPlainKey() && !recall(OWNER) && recall(PLAIN) === token) remember(OWNER, SERVER_URL);
}
