// What uses up the bar, as the player is told it.
import { t } from "../../lib/i18n.js";

/** @import {WordSwapState} from "./types.js" */

/** What every swap costs with no timer. */
const SWAP_SECONDS = 2;

/**
 * The seconds that a scoring swap won and spent with no timer. A full bar takes no more, so the
 * time won is what the bar gained. Null in a timed game, or if other moves came between the states.
 * @param {WordSwapState} state @param {WordSwapState} previous
 */
export function timeOfSwap({ clock, version }, previous) {
  if (clock?.mode !== "turn" || !previous.clock || version !== previous.version + 1) return null;
  const change = (clock.remaining_ms - previous.clock.remaining_ms) / 1000;
  return { won: Math.round((change + SWAP_SECONDS) * 10) / 10, spent: SWAP_SECONDS };
}

/** With no timer, a miss is also charged what every swap is. @param {{mode: string}} clock */
export const missSeconds = ({ mode }) => (mode === "turn" ? 7 : 5);

/** The end card's title, and why the game ended. @param {WordSwapState} state */
export function explainEnd({ end_reason, clock, last_swap, run }) {
  if (end_reason === "closed" && run) return [t("The run’s 24 hours were over")];
  if (end_reason === "closed")
    return [t("Stopped by the close"), t("The contest closed during this game.")];
  if (end_reason === "out_of_swaps") return [t("That’s ten swaps")];
  if (end_reason !== "time" || !clock) return [t("Game over")];
  const shrunk = t("Each score shrinks the bar, and it was down to {seconds} s.", {
    seconds: clock.capacity_ms / 1000,
  });
  if (clock.mode === "live") return [t("Time’s up"), clock.capacity_ms < 20_000 ? shrunk : ""];
  const reason = last_swap?.words.length
    ? `${shrunk} ${t("A swap costs 2 s.")}`
    : t("That miss cost {seconds} s.", { seconds: missSeconds(clock) });
  return [t("The bar is empty"), reason];
}
