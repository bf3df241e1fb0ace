// The player's own page.

import { scoreChart } from "../../games/wordswap/chart.js";
import { localDay } from "../../lib/dates.js";
import { api } from "../../net/api.js";
import { definitionLink, formatDuration, formatNumber, h } from "../../ui/dom.js";
import { card, counted, figures, note } from "../../ui/parts.js";
import { GAME_TITLES } from "../../ui/shell.js";
import { loadStyles } from "../../ui/styles.js";
import { openPage } from "../page.js";
import { historyCard } from "./history.js";
import { dataCard, nameCard, transferCard } from "./identity.js";

/** @import {GameName, Schemas, Screen} from "../../types.js" */
/** @import {Child} from "../../ui/dom.js" */

await loadStyles("extras-me");

const CHARTED_GAMES = 50;

/**
 * @param {GameName} game @param {Schemas["Stats"][GameName]} stats
 * @param {[string, Child][]} bests @param {Child[]} more
 */
function recordsCard(game, { played, streak, best_streak }, bests, ...more) {
  const section = card(
    GAME_TITLES[game],
    figures([["Played", formatNumber(played)], ...bests]),
    h(
      "p",
      { class: "streaks" },
      h("span", {}, "Daily streak ", h("b", {}, counted(streak, "day"))),
      " ",
      h("span", {}, "Longest ", h("b", {}, counted(best_streak, "day"))),
    ),
    ...more,
  );
  section.dataset.game = game;
  return section;
}

/** @param {Schemas["GallimaufryStats"]} stats */
function gallimaufryRecords(stats) {
  const best = stats.best_win;
  const label = best?.reveals ? `Best, ${counted(best.reveals, "reveal")}` : "Best win";
  return recordsCard("gallimaufry", stats, [
    ["Wins", formatNumber(stats.wins)],
    [label, best ? formatDuration(best.elapsed_ms) : "–"],
  ]);
}

/** @param {Schemas["WordSwapStats"]} stats @param {Schemas["WordSwapSummary"][]} finished Newest first. */
function wordSwapRecords(stats, finished) {
  const { best_score, best_word } = stats;
  return recordsCard(
    "wordswap",
    stats,
    [
      ["Best score", best_score === null ? "–" : formatNumber(best_score)],
      [
        best_word ? `Best word, ${formatNumber(best_word.points)}` : "Best word",
        best_word ? definitionLink(best_word.word) : "–",
      ],
    ],
    h("h3", {}, "Scores over time"),
    ...(finished.length > 1
      ? scoreChart([...finished].reverse())
      : [note("Finish two games, and a chart appears here.")]),
  );
}

/** @param {Screen} screen */
export async function showMe(screen) {
  openPage(screen, "Your results", "page me");
  const { root, signal } = screen;
  // First and alone, since it may have to make the player.
  const player = await api("GET", "/players/me", { signal });
  const [stats, finished, history] = await Promise.all([
    api("GET", `/players/me/stats?today=${localDay()}`, { signal }),
    api("GET", `/wordswap/games?status=over&limit=${CHARTED_GAMES}`, { signal }),
    historyCard(screen),
  ]);
  const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));
  root.append(
    h(
      "div",
      {},
      nameCard(player.name),
      gallimaufryRecords(stats.gallimaufry),
      wordSwapRecords(stats.wordswap, finished.items),
    ),
    h("div", {}, history),
    transferCard(signal, reopen),
    dataCard(),
  );
}
