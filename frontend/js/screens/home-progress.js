// What the home screen adds for somebody who has played: today's puzzles, streaks, a game in play.
import { localDay } from "../lib/dates.js";
import { api } from "../net/api.js";
import { addressOf } from "../net/games.js";
import { readPage } from "../net/lists.js";
import { h, set } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { describeDeal } from "./describe.js";
import { suggestRecovery } from "./me/recovery.js";

/** @import {GameSummary, GameType} from "../types.js" */
/** @typedef {{gameType: GameType, card: HTMLElement, daily: HTMLElement, more: HTMLElement}} Card */

/** @param {Card} card @param {GameSummary | undefined} first Today's first attempt. @param {number} streak */
function markDaily({ gameType, daily }, first, streak) {
  const done = !!first?.ended_at;
  const given = first?.status === "resigned";
  const lead = done ? (given && gameType.labels.resigned) || "Done" : "In play";
  const today = first ? `${lead}: ${gameType.outcome(first)}` : "Not played yet";
  set(daily, { "data-done": done });
  const mark = done && icon(given ? "flag" : "check");
  daily.append(" ", h("small", {}, mark, today, streak > 0 && ` · ${streak}-day streak`));
}

/** @param {GameType} gameType @param {GameSummary} game */
function continueLink(gameType, game) {
  const deal = game.daily ? "Daily" : describeDeal(gameType, game);
  const about = h("small", {}, h("bdi", {}, deal), `, ${gameType.outcome(game)}`);
  return h("a", { class: "item", href: addressOf(game) }, "Continue ", about);
}

/** @param {Card[]} cards @param {AbortSignal} signal */
export async function showProgress(cards, signal) {
  const today = localDay();
  const stats = api("GET", `/players/me/stats?today=${today}`, { signal });
  /** @param {Card} card */
  async function show(card) {
    const { name } = card.gameType;
    const [records, attempts, recent] = await Promise.all([
      stats,
      readPage(`/${name}/games`, 100, null, signal, { daily: today }),
      readPage(`/${name}/games`, 20, null, signal),
    ]);
    const first = attempts.items.at(-1);
    markDaily(card, first, records[name].streak);
    const open = recent.items.find((game) => !game.ended_at && game.id !== first?.id);
    if (open) card.more.prepend(continueLink(card.gameType, open));
  }
  await Promise.all(cards.map(show));
  const records = await stats;
  const hasStreak = cards.some(({ gameType }) => records[gameType.name].streak > 0);
  const suggestion = await suggestRecovery(signal, hasStreak);
  if (suggestion) cards.at(-1)?.card.after(suggestion);
}
