// The player's own page.

import { GAME_TYPES } from "../../games/list.js";
import { localDay } from "../../lib/dates.js";
import { formatNumber } from "../../lib/format.js";
import { richPlural, t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { under } from "../../lib/rulesets.js";
import { api } from "../../net/api.js";
import { playerToken } from "../../net/player.js";
import { h } from "../../ui/dom.js";
import { figureList } from "../../ui/figures.js";
import { card } from "../../ui/parts.js";
import { setAccent } from "../../ui/shell.js";
import { fullTitle } from "../describe.js";
import { openPage } from "../page.js";
import { devicesCard } from "./devices.js";
import { historyCard } from "./history.js";
import { dataCard, nameCard } from "./identity.js";
import { othersCard } from "./others.js";
import { recoveryCard } from "./recovery.js";

/** @import {GameState, GameType, RecordsModule, Schemas, Screen} from "../../types.js" */

/**
 * @param {GameType} gameType @param {RecordsModule} records
 * @param {Promise<Record<string, Schemas["Stats"][GameState["game"]]>>} allStats @param {AbortSignal} signal
 */
async function recordsCard(gameType, { bests, progress }, allStats, signal) {
  const { name, title, accent = "" } = gameType;
  const [{ [name]: stats }, more = []] = await Promise.all([allStats, progress?.(signal)]);
  const b = (/** @type {string} */ text) => h("b", {}, text);
  /** @param {{played: number}} records */
  const figuresOf = (records) =>
    figureList([[t("Played"), formatNumber(records.played)], ...bests(records)]);
  /** @param {(typeof stats.variants)[number]} records */
  function namedFigures(records) {
    const heading = fullTitle(under(gameType, records));
    const isPlain = heading === title && stats.variants.length === 1;
    return [!isPlain && h("h3", {}, heading), figuresOf(records)];
  }
  const section = card(
    title,
    ...(stats.variants.length ? stats.variants.flatMap(namedFigures) : [figuresOf(stats)]),
    h(
      "p",
      { class: "streaks" },
      h(
        "span",
        {},
        ...richPlural(
          stats.streak,
          "Daily streak <b>{count} day</b>",
          "Daily streak <b>{count} days</b>",
          { b },
        ),
      ),
      " ",
      h(
        "span",
        {},
        ...richPlural(
          stats.best_streak,
          "Longest <b>{count} day</b>",
          "Longest <b>{count} days</b>",
          { b },
        ),
      ),
    ),
    ...more,
  );
  setAccent(section, accent);
  return section;
}

/** @param {Screen} screen */
export async function showMe(screen) {
  openPage(screen, t("Your results"), "page me");
  const { root, signal, reopen } = screen;
  const token = await playerToken();
  const [player, ...records] = await Promise.all([
    api("GET", "/players/me", { token, signal }),
    ...GAME_TYPES.map(({ load }) => load.records()),
  ]);
  const stats = api("GET", `/players/me/stats?today=${localDay()}`, { signal });
  const [history, ...cards] = await Promise.all([
    historyCard(screen),
    ...GAME_TYPES.map((gameType, index) => recordsCard(gameType, records[index], stats, signal)),
  ]);
  root.append(
    h("div", {}, nameCard(playerName(player.name), token), othersCard(reopen), ...cards),
    h("div", {}, history),
    devicesCard(token, signal, reopen),
    h("div", {}, recoveryCard(token, player.has_recovery_code), dataCard(token)),
  );
}
