// The players who share this browser, as on a class's tablet. One of them is playing, and the
// others are kept so that they can switch back. A player is kept if their storage holds a name.
import { becomePlayer } from "./player.js";
import { playerStorage, tokensInStorage } from "./player-storage.js";
import { refusedWith, request } from "./request.js";
import { storedToken } from "./token.js";

/** Lists the kept players who are not playing, by name. */
export const otherPlayers = () =>
  tokensInStorage()
    .map((token) => ({ token, name: playerStorage(token).recall("name") ?? "" }))
    .filter(({ token, name }) => name && token !== storedToken())
    .sort((a, b) => a.name.localeCompare(b.name));

/** The name that the player last joined a contest under. */
export const keptName = () => playerStorage().recall("name") ?? undefined;

/** @param {string} token @param {string} name */
export const keepPlayer = (token, name) => playerStorage(token).remember("name", name);

/**
 * Asks the server whose token this is. If it is nobody's any more, the result is null and the
 * token's storage is cleared.
 * @param {string} token @returns {Promise<import("../types.js").Schemas["Player"] | null>}
 */
export async function playerOf(token) {
  try {
    return (await request("GET", "/players/me", { token, expects: (it) => it.name })).data;
  } catch (error) {
    if (!refusedWith(error, 401)) throw error;
    playerStorage(token).clear();
    return null;
  }
}

/**
 * Switches to a player and keeps the one before. Returns false if that player no longer exists.
 * @param {string} token
 */
export async function switchTo(token) {
  if (!(await playerOf(token))) return false;
  const before = storedToken();
  if (before && !keptName()) {
    const player = await playerOf(before);
    if (player) keepPlayer(before, player.name);
  }
  becomePlayer(token);
  return true;
}

/** Makes a player and switches to them. They get no name, because leaderboards would show it. */
export async function startPlayer() {
  const body = { kind: "human" };
  const { data } = await request("POST", "/players", { body, expects: (it) => it.token });
  await switchTo(data.token);
}
