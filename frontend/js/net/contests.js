// Reading a contest, following it, and dealing its rounds.
import { ApiError, api, refusedWith } from "./api.js";
import { followEvents } from "./events.js";
import { addressOf, createGame } from "./games.js";
import { playerStorage } from "./player-storage.js";

/** @import {Contest, ContestNews, Schemas} from "../types.js" */

/** @param {string} id @param {AbortSignal} signal @returns {Promise<Contest>} */
export const readContest = (id, signal, quiet = false) =>
  api("GET", `/contests/${id}`, { signal, quiet, expects: (it) => it.id === id });

/** Reads each entrant with their rounds. @param {string} id @param {AbortSignal} signal @returns {Promise<Schemas["Standings"]["items"]>} */
export async function readStandings(id, signal, quiet = false) {
  const options = { signal, quiet, timeoutMs: 30_000 };
  return (await api("GET", `/contests/${id}/standings`, { ...options, expects: (it) => it.items }))
    .items;
}

/** Whether a request was refused because the host has removed the player. @param {any} error */
export const wasRemoved = (error) => refusedWith(error, 404) && !!error.problem.removed;

/**
 * Passes the contest's events to `onNews` until the screen is left. It rejects with a 404 once the
 * contest has been deleted, or the player has been removed from it.
 * @param {string} id @param {AbortSignal} signal @param {(news: ContestNews) => void} onNews
 * @param {() => void} onAway Called when the last news may be out of date.
 * @param {"near" | "all"} rows With "near", only the leaders, the player and their neighbours.
 */
export function followContest(id, signal, onNews, onAway, rows = "near") {
  return followEvents(`/contests/${id}/events?rows=${rows}`, {
    signal,
    onEvent: (news) => news.items && onNews(news),
    onBreak() {
      onAway();
      return readContest(id, signal, true).catch((error) => {
        if (refusedWith(error, 404)) throw error;
      });
    },
    isOver: () => false,
  });
}

/** Finds the round that is in play, or else the first that has not been begun. @param {Contest} contest */
export function nextRound({ attempts, rounds, status }) {
  if (status !== "running") return null;
  const open = attempts.find((attempt) => !isFinished(attempt));
  const begun = new Set(attempts.map(({ round }) => round));
  return open?.round ?? roundsOf(rounds).find((round) => !begun.has(round)) ?? null;
}

/** @param {number} count */
export const roundsOf = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** @param {{status: string}} attempt */
export const isFinished = ({ status }) => !["playing", "paused"].includes(status);

/**
 * Returns the address of the player's attempt at a round, and deals it if it has not been begun.
 * @param {Contest} contest @param {number} round @param {AbortSignal} signal
 */
export const dealRound = ({ id, game }, round, signal) =>
  createGame(game, { contest: id, round }, signal);

/**
 * Deals a game of the words that the player missed in a spelling contest, and returns its address.
 * Returns null if they have learned them all.
 * @param {string} id @param {AbortSignal} signal
 */
export async function practise(id, signal) {
  try {
    const options = { signal, once: true, expects: (/** @type {any} */ game) => game.id };
    const game = await api("POST", `/contests/${id}/practice`, options);
    playerStorage().remember("practice", `${game.id} ${id}`);
    return addressOf(game);
  } catch (error) {
    if (error instanceof ApiError && error.code === "nothing_to_practise") return null;
    throw error;
  }
}

/** The contest whose words a game practises, if it is the latest such game. @param {{id: string}} game */
export function practisedContest({ id }) {
  const [game, contest] = playerStorage().recall("practice")?.split(" ") ?? [];
  return game === id ? contest : null;
}
