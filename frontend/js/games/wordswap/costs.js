// What uses up the bar, as the player is told it.

/** @import {WordSwapState} from "./types.js" */

/** What every swap costs with no timer. */
const SWAP_SECONDS = 2;

/**
 * The seconds that a scoring swap won and spent with no timer. A full bar takes no more, so the
 * time won is what the bar gained. Null in a timed game, or if other moves came between the states.
 * @param {WordSwapState} state @param {WordSwapState} previous
 */
export function timeOfSwap({ clock, version }, previous) {
  if (clock.mode !== "turn" || version !== previous.version + 1) return null;
  const change = (clock.remaining_ms - previous.clock.remaining_ms) / 1000;
  return { won: Math.round((change + SWAP_SECONDS) * 10) / 10, spent: SWAP_SECONDS };
}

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
