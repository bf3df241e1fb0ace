import { formatDay } from "../lib/calendar.js";
import { languageName } from "../lib/format.js";
import { LANGUAGE, t } from "../lib/i18n.js";

/** @import {Game, GameType, Schemas} from "../types.js" */

/**
 * A result to paste into a chat, in the screens' language. It gives away no letter or clue.
 * @param {GameType} gameType @param {Game} game @param {Schemas["Share"]} share
 */
export function shareText({ title, setting, variant, outcome }, game, { squares, url }) {
  const labels = [
    title,
    game.daily ? formatDay(game.daily, { dateStyle: "medium" }) : variant(game),
    setting?.values[setting.of(game)],
    game.language !== LANGUAGE && languageName(game.language),
    game.retry && t("Retry"),
  ];
  const heading = [...new Set(labels)].filter(Boolean).join(" · ");
  return [heading, ...squares, outcome(game), url].join("\n");
}
