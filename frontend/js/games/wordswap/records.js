import { formatNumber } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { CLASSIC } from "../../lib/rulesets.js";
import { api } from "../../net/api.js";
import { definitionLink } from "../../play/definitions.js";
import { h } from "../../ui/dom.js";
import { note } from "../../ui/parts.js";
import { scoreChart } from "./chart.js";

/** @import {Schemas} from "../../types.js" */
/** @import {Child} from "../../ui/dom.js" */

const CHARTED_GAMES = 50;

/** @param {Schemas["WordSwapStats"] & {language: string}} stats @returns {[string, Child][]} */
export const bests = ({ best_score, best_word, language }) => [
  [t("Best score"), best_score === null ? "–" : formatNumber(best_score)],
  best_word
    ? [
        t("Best word, {points}", { points: best_word.points }),
        definitionLink(best_word.word, language),
      ]
    : [t("Best word"), "–"],
];

/** @param {AbortSignal} signal */
export async function progress(signal, { variant, language } = CLASSIC) {
  const query = new URLSearchParams({
    status: "over",
    limit: `${CHARTED_GAMES}`,
    variant,
    language,
  });
  const { items } = await api("GET", `/wordswap/games?${query}`, { signal });
  const chart =
    items.length > 1
      ? scoreChart(items.toReversed())
      : [note(t("Finish two games, and a chart appears here."))];
  return [h("h3", {}, t("Scores over time")), ...chart];
}
