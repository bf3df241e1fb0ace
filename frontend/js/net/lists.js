// Reading the player's lists, page by page.
import { api, hasPlayer } from "./api.js";

/** @import {GameSummary} from "../types.js" */

/**
 * Reads one page of one of the player's lists.
 * @param {string} path @param {number} limit @param {string | null} cursor @param {AbortSignal} [signal]
 * @param {Record<string, string>} [filter]
 * @returns {Promise<{items: any[], next_cursor: string | null}>}
 */
export async function readPage(path, limit, cursor, signal, filter) {
  if (!(await hasPlayer())) return { items: [], next_cursor: null };
  const query = new URLSearchParams({ ...filter, limit: `${limit}`, ...(cursor && { cursor }) });
  return api("GET", `${path}?${query}`, { signal });
}

/**
 * Reads every page of one of the player's lists.
 * @param {string} path @param {AbortSignal} signal @param {Record<string, string>} [filter]
 */
export async function readAll(path, signal, filter) {
  const found = [];
  let cursor = null;
  do {
    const page = await readPage(path, 100, cursor, signal, filter);
    found.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  return found;
}

/**
 * Reads the player's games, newest first, at least as far back as the time `since`.
 * @param {string} name @param {number} since @param {AbortSignal} [signal]
 * @param {Record<string, string>} [filter]
 */
export async function gamesSince(name, since, signal, filter) {
  /** @type {GameSummary[]} */
  const found = [];
  let cursor = null;
  do {
    const page = await readPage(`/${name}/games`, 100, cursor, signal, filter);
    found.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor && Date.parse(found[found.length - 1].created_at) >= since);
  return found;
}

/**
 * Reads the player's attempts at a daily, newest first.
 * @param {import("../types.js").GameType} gameType @param {string} day @param {AbortSignal} [signal]
 */
export const readAttemptsOn = ({ name, ruleset }, day, signal) =>
  gamesSince(name, 0, signal, { daily: day, ...ruleset });
