import { formatNumber } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { definitionLink, h } from "../../ui/dom.js";
import { note } from "../../ui/parts.js";
import { scoreChart } from "./chart.js";

/** @import {Schemas} from "../../types.js" */
/** @import {Child} from "../../ui/dom.js" */

const CHARTED_GAMES = 50;

/** @param {Schemas["WordSwapStats"]} stats @returns {[string, Child][]} */
export const bests = ({ best_score, best_word }) => [
  ["Best score", best_score === null ? "–" : formatNumber(best_score)],
  best_word
    ? [`Best word, ${formatNumber(best_word.points)}`, definitionLink(best_word.word)]
    : ["Best word", "–"],
];

/** @param {AbortSignal} signal */
export async function progress(signal) {
  const { items } = await api("GET", `/wordswap/games?status=over&limit=${CHARTED_GAMES}`, {
    signal,
  });
  const chart =
    items.length > 1
      ? scoreChart(items.toReversed())
      : [note("Finish two games, and a chart appears here.")];
  return [h("h3", {}, "Scores over time"), ...chart];
}
