// The players who share this browser, such as a class's tablet. One is playing; the rest are kept.
import { recall, remember } from "../lib/storage.js";
import { becomePlayer } from "./player.js";
import { parse, refusedWith, request } from "./request.js";
import { SERVER_URL } from "./server.js";
import { storedToken } from "./token.js";

/** @typedef {{token: string, name: string}} KeptPlayer */

const KEY = `players@${SERVER_URL}`;

/** @returns {KeptPlayer[]} */
function read() {
  const list = parse(recall(KEY) ?? "");
  return Array.isArray(list) ? list.filter((each) => each?.token && each.name) : [];
}

export const otherPlayers = () => read().filter(({ token }) => token !== storedToken());

/** The name that the player last joined under. */
export const keptName = () => read().find(({ token }) => token === storedToken())?.name;

/** @param {string} token @param {string | null} name Null forgets the player. */
export function keepPlayer(token, name) {
  const kept = [...(name ? [{ token, name }] : []), ...read().filter((it) => it.token !== token)];
  remember(KEY, kept.length ? JSON.stringify(kept) : null);
}

/** @param {string} token Null, and forgotten, if they have gone. @returns {Promise<string | null>} */
async function nameOf(token) {
  try {
    return (await request("GET", "/players/me", { token, expects: (it) => it.name })).data.name;
  } catch (error) {
    if (!refusedWith(error, 401)) throw error;
    keepPlayer(token, null);
    return null;
  }
}

/** Says whether that player still exists. The one before is kept. @param {string} token */
export async function switchTo(token) {
  if (!(await nameOf(token))) return false;
  const before = storedToken();
  if (before && !keptName()) keepPlayer(before, await nameOf(before));
  becomePlayer(token);
  return true;
}

/** Makes a player and becomes them. They get no name, which public leaderboards would show. */
export async function startPlayer() {
  const body = { kind: "human" };
  const { data } = await request("POST", "/players", { body, expects: (it) => it.token });
  await switchTo(data.token);
}
