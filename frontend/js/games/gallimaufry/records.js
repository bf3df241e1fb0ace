import { counted, formatDuration, formatNumber } from "../../lib/format.js";

/** @import {Schemas} from "../../types.js" */

/** @param {Schemas["GallimaufryStats"]} stats @returns {[string, string][]} */
export function bests({ wins, best_win: best }) {
  const label = best?.reveals ? `Best, ${counted(best.reveals, "reveal")}` : "Best win";
  return [
    ["Wins", formatNumber(wins)],
    [label, best ? formatDuration(best.elapsed_ms) : "–"],
  ];
}
