// The player's own page.

import { GAME_TYPES } from "../../games/list.js";
import { localDay } from "../../lib/dates.js";
import { formatNumber } from "../../lib/format.js";
import { inContext, richPlural, t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { CLASSIC, sameRuleset, under } from "../../lib/rulesets.js";
import { api } from "../../net/api.js";
import { playerToken } from "../../net/player.js";
import { h } from "../../ui/dom.js";
import { figureList } from "../../ui/figures.js";
import { card } from "../../ui/parts.js";
import { setAccent } from "../../ui/shell.js";
import { joinLabels, otherLanguage } from "../describe.js";
import { openPage } from "../page.js";
import { devicesCard } from "./devices.js";
import { historyCard } from "./history.js";
import { dataCard, nameCard, pupilsDataCard } from "./identity.js";
import { othersCard } from "./others.js";
import { recoveryCard } from "./recovery.js";

/** @import {GameState, GameType, RecordsModule, Schemas, Screen} from "../../types.js" */

/**
 * @param {GameType} gameType @param {RecordsModule} records
 * @param {Promise<Record<string, Schemas["Stats"][GameState["game"]]>>} allStats @param {AbortSignal} signal
 */
async function recordsCard(gameType, { bests, progress }, allStats, signal) {
  const { name, title, accent = "" } = gameType;
  const { [name]: stats } = await allStats;
  const played = stats.variants.length ? stats.variants : [{ ...stats, ...CLASSIC }];
  /** @param {(typeof played)[number]} records */
  async function recordsIn(records) {
    const variant = under(gameType, records);
    const isOnlyClassic = played.length === 1 && sameRuleset(records, CLASSIC);
    const heading = records.variant === CLASSIC.variant ? t("Classic") : variant.title;
    const showsProgress = played.length === 1 || records.played > 1;
    return [
      !isOnlyClassic && h("h3", {}, joinLabels(heading, otherLanguage(records))),
      figureList([
        [inContext("number of games", "Played"), formatNumber(records.played)],
        ...bests(records),
      ]),
      ...((showsProgress && (await progress?.(signal, variant.ruleset))) || []),
    ];
  }
  const b = (/** @type {string} */ text) => h("b", {}, text);
  const section = card(
    title,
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
    ...(await Promise.all(played.map(recordsIn))).flat(),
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
  if (player.pupil_of) {
    return root.append(h("div", {}, ...cards), h("div", {}, history, pupilsDataCard(token)));
  }
  root.append(
    h("div", {}, nameCard(playerName(player.name), token), othersCard(reopen), ...cards),
    h("div", {}, history),
    devicesCard(token, signal, reopen),
    h("div", {}, recoveryCard(token, player.has_recovery_code), dataCard(token)),
  );
}
