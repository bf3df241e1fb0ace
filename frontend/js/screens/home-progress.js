// What the home screen adds for somebody who has played: today's results, streaks, a game in play.
import { localDay } from "../lib/dates.js";
import { plural, t } from "../lib/i18n.js";
import { under } from "../lib/rulesets.js";
import { api } from "../net/api.js";
import { addressOf } from "../net/games.js";
import { readAttemptsOn, readPage } from "../net/lists.js";
import { countdown } from "../play/countdown.js";
import { fill, h, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { describeDeal, joinLabels } from "./describe.js";
import { suggestRecovery } from "./me/recovery.js";

/** @import {GameSummary, GameType} from "../types.js" */
/** @import {ClassicCard, PuzzleCard} from "./home.js" */

/** @param {PuzzleCard} card @param {GameSummary} first Today's first attempt. */
async function markPuzzle({ gameType, picture, about, play }, first) {
  const game = gameType.title;
  if (!first.ended_at) {
    fill(about, joinLabels(t("In play"), gameType.outcome(first)));
    fill(play, t("Continue"));
    return set(play, { "aria-label": t("Continue today’s {game}", { game }) });
  }
  fill(about, icon(first.status === "resigned" ? "flag" : "check"), gameType.outcome(first));
  fill(play, t("Result"));
  set(play, { class: "button", "aria-label": t("Result of today’s {game}", { game }) });
  const squares = (await gameType.load.result?.())?.squares(first);
  if (squares) fill(picture, squares);
}

/** @param {ClassicCard} card @param {GameSummary} first Today's first attempt. */
function markClassic({ gameType, daily }, first) {
  const mark = first.ended_at ? (first.status === "resigned" ? "flag" : "check") : "pause";
  const state = first.ended_at ? gameType.outcome(first) : t("In play");
  fill(daily, icon(mark), joinLabels(t("Today’s puzzle"), state));
}

/** @param {GameType} gameType @param {GameSummary} game */
function continueLink(gameType, game) {
  const [deal, outcome] = [describeDeal(gameType, game), under(gameType, game).outcome(game)];
  const about = h("small", {}, h("bdi", {}, deal), " · ", outcome);
  return h("a", { class: "item", href: addressOf(game) }, t("Continue"), " ", about);
}

/**
 * @param {PuzzleCard[]} puzzles @param {ClassicCard[]} classics
 * @param {HTMLElement} news A place under the puzzles. @param {AbortSignal} signal
 */
export async function showProgress(puzzles, classics, news, signal) {
  const today = localDay();
  const cards = [...puzzles, ...classics];
  const [stats, attempts, pages] = await Promise.all([
    api("GET", `/players/me/stats?today=${today}`, { signal }),
    Promise.all(cards.map(({ gameType }) => readAttemptsOn(gameType, today, signal))),
    Promise.all(
      classics.map(({ gameType }) => readPage(`/${gameType.name}/games`, 20, null, signal)),
    ),
  ]);
  const firsts = attempts.map((each) => each.at(-1));
  const unfinished = pages
    .flatMap(({ items }) => items)
    .filter(({ id, ended_at }) => !ended_at && !firsts.some((first) => first?.id === id));
  const marking = cards.map((card, index) => {
    const { name, ruleset } = card.gameType;
    const open = unfinished.find((it) => it.game === name && it.variant === ruleset.variant);
    if (open) card.more.prepend(continueLink(card.gameType, open));
    const first = firsts[index];
    return first && ("daily" in card ? markClassic(card, first) : markPuzzle(card, first));
  });
  for (const { gameType, heading } of puzzles) {
    const { streak } = stats[gameType.name];
    const days = plural(streak, "{count}-day streak", "{count}-day streak");
    if (streak) heading.append(" ", h("b", { class: "pill" }, days));
  }
  if (puzzles.every((_, index) => firsts[index]?.ended_at)) news.append(countdown());
  await Promise.all(marking);
  const hasStreak = cards.some(({ gameType }) => stats[gameType.name].streak > 0);
  const suggestion = await suggestRecovery(signal, hasStreak);
  if (suggestion) classics.at(-1)?.card.after(suggestion);
}
