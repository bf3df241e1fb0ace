// Everything that the browser keeps for one player lies under one prefix. Players who share a
// device therefore never see each other's drafts, and one who leaves can be cleared whole.
//
// A key reads "player@SERVER TOKEN NAME". Neither an address nor a token can hold a space.
import { isUnsaved, keysUnder, recall, remember, watchStorage } from "../lib/storage.js";
import { SERVER_URL } from "./server.js";
import { storedToken } from "./token.js";

const PLAYERS = `player@${SERVER_URL} `;

/**
 * The storage of the player with this token, by default the one who is playing. A visitor who has
 * no token yet has storage too, and takes it along on becoming a player.
 * @param {string | null} [token]
 */
export function playerStorage(token = storedToken()) {
  const prefix = `${PLAYERS}${token ?? ""} `;
  return {
    /** @param {string} key */
    recall: (key) => recall(prefix + key),
    /** @param {string} key @param {string | null} value */
    remember: (key, value) => remember(prefix + key, value),
    /** @param {string} key */
    isUnsaved: (key) => isUnsaved(prefix + key),
    /** @param {string} start */
    keysUnder: (start) => keysUnder(prefix + start).map((key) => key.slice(prefix.length)),
    /** @param {string} start @param {() => void} listener @param {AbortSignal} [signal] */
    watch: (start, listener, signal) => watchStorage(prefix + start, listener, signal),
    clear() {
      for (const key of keysUnder(prefix)) remember(key, null);
    },
  };
}

/** @typedef {ReturnType<typeof playerStorage>} PlayerStorage */

/** Lists the tokens of this server's players for whom anything is stored. */
export const tokensInStorage = () =>
  [...new Set(keysUnder(PLAYERS).map((key) => key.split(" ")[1]))].filter(Boolean);

/** Gives a player what was stored before the visitor had a token. @param {string} token */
export function adoptVisitorStorage(token) {
  const [visitor, player] = [playerStorage(null), playerStorage(token)];
  for (const key of visitor.keysUnder("")) {
    const value = visitor.recall(key);
    // Removing it first makes room for a large draft.
    visitor.remember(key, null);
    player.remember(key, value);
  }
}
