// What a daily's end card adds to bring its player back.

import { dayEnds, localDay } from "../lib/dates.js";
import { plural, rich, t } from "../lib/i18n.js";
import { ordinal } from "../lib/ordinal.js";
import { pageOf, puzzlesOf } from "../lib/rulesets.js";
import { readAttemptsOn } from "../net/lists.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { userText } from "../ui/parts.js";
import { setAccent } from "../ui/shell.js";
import { countdown } from "./countdown.js";

/** @import {Game, GameType, Schemas} from "../types.js" */

/** @param {Schemas["DailyComparison"]} comparison */
function describeComparison({ others, better, worse }) {
  if (!better) {
    return plural(
      others,
      "The {count} other player did no better.",
      "None of the {count} other players did better!",
    );
  }
  if (!worse) {
    return plural(others, "{count} other player is ranked.", "{count} other players are ranked.");
  }
  return plural(
    others,
    "You beat {worse} of {count} other player.",
    "You beat {worse} of {count} other players.",
    { worse },
  );
}

/** The comparison with other players, and the streak. @param {Game} game @param {Schemas["Share"]} share */
export function dailyStanding({ daily, ranked }, { comparison, streak }) {
  const showsStreak = streak > 0 && ranked && daily && Date.now() < dayEnds(daily);
  const days = plural(streak, "{count}-day streak", "{count}-day streak");
  return [
    comparison && h("span", {}, describeComparison(comparison), " "),
    showsStreak && h("b", { class: "pill" }, days),
  ];
}

/** The result's place in each league that counts this daily. @param {Schemas["Share"]} share */
export function leaguePlaces({ leagues }) {
  const links = leagues.map(({ group, name, rank, played }) => {
    const values = { league: userText(name), place: ordinal(rank), played };
    const text =
      played > 1
        ? rich("{place} of {played} in {league}", values)
        : rich("First to finish in {league}", values);
    return h("a", { href: `#/groups/${group}` }, ...text);
  });
  return h("p", { class: "standing league-places" }, ...links);
}

/** The first of today's puzzles that the player has yet to finish. @param {GameType} gameType */
async function findNextPuzzle(gameType) {
  const puzzles = puzzlesOf([...(gameType.others ?? []), gameType], gameType.ruleset.language);
  const attempts = await Promise.all(puzzles.map((each) => readAttemptsOn(each, localDay())));
  return puzzles.find((_, index) => !attempts[index].at(-1)?.ended_at);
}

/** A link to today's other puzzle, or else to the archive, and the time until tomorrow's. @param {GameType} gameType */
export function whatComesNext(gameType) {
  const link = h("a", { class: "button", href: pageOf(gameType, "archive") });
  /** @param {GameType} [puzzle] */
  function offer(puzzle) {
    if (puzzle) {
      link.href = pageOf(puzzle, "daily");
      setAccent(link, puzzle.accent ?? "");
    }
    const label = puzzle ? t("Today’s {game}", { game: puzzle.title }) : t("Play a past puzzle");
    link.append(label, icon("next"));
  }
  findNextPuzzle(gameType).then(offer, () => offer());
  return h("div", { class: "comes-next" }, link, countdown());
}
