// Looking through the player's games, and putting a result into words.

import { formatDay } from "../lib/dates.js";
import { recall } from "../lib/storage.js";
import { formatDuration, formatNumber } from "../ui/dom.js";
import { counted } from "../ui/parts.js";
import { api } from "./api.js";

/** @import {GameName, GameState, Schemas} from "../types.js" */
/** @typedef {import("../types.js").GameSummary} Summary */
/** @typedef {Schemas["GallimaufryReplay"] | Schemas["WordSwapReplay"]} Replay */

export const CLOCKS = { live: "Timed", turn: "No timer" };

/** Somebody who only looks is not made a player. */
export const hasPlayer = () => !!recall("token");

/**
 * One page of one of the player's lists.
 * @param {string} path @param {number} limit @param {string | null} cursor @param {AbortSignal} signal
 * @param {Record<string, string>} [filter]
 * @returns {Promise<{items: any[], next_cursor: string | null}>}
 */
export async function readPage(path, limit, cursor, signal, filter) {
  if (!hasPlayer()) return { items: [], next_cursor: null };
  const query = new URLSearchParams({ ...filter, limit: `${limit}`, ...(cursor && { cursor }) });
  return api("GET", `${path}?${query}`, { signal });
}

/**
 * The player's games, newest first, reaching back at least to a moment.
 * @param {GameName} game @param {number} since @param {AbortSignal} signal
 * @param {Record<string, string>} [filter]
 */
export async function gamesSince(game, since, signal, filter) {
  /** @type {Summary[]} */
  const found = [];
  let cursor = null;
  do {
    const page = await readPage(`/${game}/games`, 100, cursor, signal, filter);
    found.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor && Date.parse(found[found.length - 1].created_at) >= since);
  return found;
}

/** @param {Summary | GameState} game */
export const addressOf = (game) => `#/${game.game}/game/${game.id}`;

/** @param {Schemas["GallimaufrySummary"] | Schemas["GallimaufryState"]} game */
export const solvedIn = (game) =>
  "solved" in game ? game.solved : game.words.filter((word) => word.solved).length;

/** @param {Summary | GameState} game @returns {[string, string][]} */
export function figuresOf(game) {
  if (game.game === "gallimaufry") {
    return [
      ["Words", `${solvedIn(game)} of 6`],
      ["Time", formatDuration(game.elapsed_ms)],
      ["Reveals", `${game.reveals}`],
    ];
  }
  return [
    ["Score", formatNumber(game.score)],
    ["Words", `${"words" in game ? game.words.length : game.word_count}`],
    ["Best word", game.best_word?.word ?? "–"],
  ];
}

/** @param {Summary | GameState} game */
export function outcomeOf(game) {
  if (game.game === "wordswap") return counted(game.score, "point");
  if (game.status !== "won") return `${solvedIn(game)} of 6 words`;
  const reveals = game.reveals ? `, ${counted(game.reveals, "reveal")}` : "";
  return `Won in ${formatDuration(game.elapsed_ms)}${reveals}`;
}

/** What was played: a daily, a challenge, a category or a clock. @param {Summary | GameState} game */
export function kindOf(game) {
  if (game.daily) return `Daily, ${formatDay(game.daily, { dateStyle: "medium" })}`;
  if (game.challenge) return "Challenge";
  return game.game === "gallimaufry" ? game.category.name : CLOCKS[game.clock.mode];
}
