// What uses up the bar, as the player is told it.

/** @import {WordSwapState} from "./types.js" */

/** With no timer, a miss is also charged what every swap is. @param {{mode: string}} clock */
export const missSeconds = ({ mode }) => (mode === "turn" ? 7 : 5);

/** The end card's title, and why the game ended. @param {WordSwapState} state */
export function explainEnd({ end_reason, clock, last_swap }) {
  if (end_reason === "closed")
    return ["Stopped by the close", "The contest closed during this game."];
  if (end_reason !== "time") return ["Game over"];
  const shrunk = `Each score shrinks the bar, and it was down to ${clock.capacity_ms / 1000} s.`;
  if (clock.mode === "live") return ["Time’s up", clock.capacity_ms < 20_000 ? shrunk : ""];
  const scored = last_swap?.words.length;
  const reason = scored ? `${shrunk} A swap costs 2 s.` : `That miss cost ${missSeconds(clock)} s.`;
  return ["The bar is empty", reason];
}
