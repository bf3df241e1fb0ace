import { formatDay } from "../lib/calendar.js";
import { userText } from "../ui/parts.js";

/** @import {Game, GameType, Schemas} from "../types.js" */

/** What was played: a daily, a challenge, or the player's own choice. @param {GameType} gameType @param {Game} game */
export function describeDeal(gameType, game) {
  if (game.daily) {
    return `Daily${game.retry ? " retry" : ""}, ${formatDay(game.daily, { dateStyle: "medium" })}`;
  }
  return game.challenge ? "Challenge" : gameType.variant(game);
}

/** @param {Schemas["PublicPlayer"]} player */
export const describePlayer = ({ name, kind }) => [userText(name), kind === "bot" && " (bot)"];
