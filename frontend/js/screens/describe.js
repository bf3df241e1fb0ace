import { formatDay } from "../lib/calendar.js";

/** @import {Game, GameType} from "../types.js" */

/** What was played: a daily, a challenge, or the player's own choice. @param {GameType} gameType @param {Game} game */
export function describeDeal(gameType, game) {
  if (game.daily) return `Daily, ${formatDay(game.daily, { dateStyle: "medium" })}`;
  return game.challenge ? "Challenge" : gameType.variant(game);
}
