import { formatDay } from "../lib/calendar.js";
import { languageName } from "../lib/format.js";
import { LANGUAGE, t } from "../lib/i18n.js";
import { CLASSIC, under } from "../lib/rulesets.js";

/** @import {Game, GameType} from "../types.js" */

/** Joins independent labels, and leaves out those that are empty. @param {(string | false | null)[]} labels */
export const joinLabels = (...labels) => labels.filter(Boolean).join(" · ");

/** The name of the words' language, unless the screens are in it too. @param {{language: string}} ruleset */
export const otherLanguage = ({ language }) => language !== LANGUAGE && languageName(language);

/** Such as "Ten Swaps · Spanish". @param {GameType} gameType */
export const fullTitle = ({ title, ruleset }) => joinLabels(title, otherLanguage(ruleset));

/** A daily, a contest or a challenge, if the game is one. @param {Game} game */
function describeSource({ daily, retry, ranked, contest, round, challenge }) {
  if (daily) {
    const day = formatDay(daily, { dateStyle: "medium" });
    if (retry) return t("Daily retry, {day}", { day });
    return ranked ? t("Daily, {day}", { day }) : t("Daily, {day}, unranked", { day });
  }
  if (contest) return t("Contest, round {round}", { round: round ?? 1 });
  return challenge && t("Challenge");
}

/** What was played, for a place that has named the game but not its ruleset. @param {GameType} gameType @param {Game} game */
export function describeDeal(gameType, game) {
  const { title, variant } = under(gameType, game);
  const source = describeSource(game) || variant(game);
  const namesVariant = game.variant !== CLASSIC.variant && source !== title;
  return joinLabels(namesVariant && title, source, otherLanguage(game));
}
