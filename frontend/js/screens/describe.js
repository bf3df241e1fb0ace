import { formatDay } from "../lib/calendar.js";

/** @import {Game, GameType} from "../types.js" */

/** What was played: a daily, a contest, a challenge, or the player's own choice. @param {GameType} gameType @param {Game} game */
export function describeDeal(gameType, game) {
  if (game.daily) {
    const day = formatDay(game.daily, { dateStyle: "medium" });
    return game.retry ? `Daily retry, ${day}` : `Daily, ${day}${game.ranked ? "" : ", unranked"}`;
  }
  if (game.contest) return `Contest, round ${game.round}`;
  return game.challenge ? "Challenge" : gameType.variant(game);
}
