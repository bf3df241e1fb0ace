import { formatDuration, formatNumber } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { clueCount, revealCount } from "./solved.js";

/** @import {Schemas} from "../../types.js" */

/** @param {Schemas["GallimaufryStats"]} stats @returns {[string, string][]} */
export function bests({ wins, best_win: best }) {
  const helps = [
    best?.clues_opened && clueCount(best.clues_opened),
    best?.reveals && revealCount(best.reveals),
  ].filter(Boolean);
  const label = helps.length ? [t("Best"), ...helps].join(", ") : t("Best win");
  return [
    [t("Wins"), formatNumber(wins)],
    [label, best ? formatDuration(best.elapsed_ms) : "–"],
  ];
}
