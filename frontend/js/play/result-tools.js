// What can be done with a finished game, and how it compares with the game that it answered.

import { formatDayEnd } from "../lib/calendar.js";
import { dayEnds } from "../lib/dates.js";
import { t } from "../lib/i18n.js";
import { playerName } from "../lib/names.js";
import { pageOf } from "../lib/rulesets.js";
import { api, unlessGone } from "../net/api.js";
import { isPupil } from "../net/pupil.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { note, oneAtATime, table, tableRow, unseen, userText } from "../ui/parts.js";
import { share } from "../ui/share.js";
import { loadInto } from "../ui/waiting.js";
import { offerChallengers } from "./challengers.js";
import { dailyStanding, leaguePlaces, whatComesNext } from "./daily-result.js";
import { withName } from "./naming.js";
import { shareText } from "./share-text.js";

/** @import {Game, GameType, Replay, ResultModule, Schemas} from "../types.js" */

/**
 * The parts of a result's card that are there from the start.
 * @typedef {{figures: HTMLElement, buttons: HTMLElement, more: HTMLElement}} Parts
 */

/** The board that a game counts for, if there is one. @param {GameType} gameType @param {Game} game */
function leaderboardOf(gameType, game) {
  const { setting, ranking } = gameType;
  if (!game.ranked || !(game.daily || ranking.allTime)) return "#/leaderboard";
  const query = new URLSearchParams({ daily: game.daily ?? "all" });
  if (setting) query.set(setting.name, setting.of(game));
  return `${pageOf(gameType, "leaderboard")}?${query}`;
}

/** Why a game that could have been ranked is not, if that is so. @param {Game} game */
function whyUnranked({ too_fast, ranked, retry, daily, ended_at }) {
  if (too_fast) return t("Unranked: it was played faster than hands can play.");
  const isLate = daily && !ranked && !retry && Date.parse(ended_at ?? "") >= dayEnds(daily);
  return isLate && t("Unranked: this puzzle closed at {time}.", { time: formatDayEnd(daily) });
}

/** Adds Share, and the row of lesser tools. @param {Parts} parts @param {GameType} gameType @param {Game} game */
function addTools({ buttons, more }, gameType, game) {
  /** @type {Promise<Schemas["Share"]> | null} */
  let fetched = null;
  function links() {
    fetched ??= api("GET", `/${game.game}/games/${game.id}/share`).then(offer, (error) => {
      fetched = null;
      throw error;
    });
    return fetched;
  }
  /** @param {Schemas["Share"]} found */
  function offer(found) {
    if (game.daily) fill(standing, ...dailyStanding(game, found));
    if (found.leagues.length) standing.after(leaguePlaces(found));
    if (game.daily && found.challenge_url) row.prepend(challenge);
    return found;
  }
  const resultText = async () => shareText(gameType, game, await links());
  const challengeLink = async () => (await links()).challenge_url ?? "";
  const shareResult = oneAtATime(() => share(t("Result"), resultText()));
  const shareChallenge = oneAtATime(withName(() => share(t("Challenge link"), challengeLink())));
  const challenge = h("button", { onclick: shareChallenge }, icon("challenge"), t("Challenge"));
  const standing = h("p", { class: "standing" });
  const row = h(
    "div",
    { class: "tool-row result-tools" },
    !game.daily && !isPupil() && challenge,
    h("a", { href: `#/${game.game}/replay/${game.id}` }, icon("replay"), gameType.labels.replay),
    !isPupil() && h("a", { href: leaderboardOf(gameType, game) }, icon("trophy"), t("Leaders")),
  );
  const unranked = whyUnranked(game);
  const again = buttons.firstElementChild;
  if (game.daily && again) {
    // After a daily, the other puzzle comes before another game of this one.
    again.className = "";
    fill(again, icon("plus"), t("New game"));
    row.append(again);
  }
  buttons.prepend(
    h("button", { class: "button primary", onclick: shareResult }, icon("share"), t("Share")),
  );
  if (game.daily) buttons.before(standing);
  fill(more, game.daily && whatComesNext(gameType), row, unranked && note(unranked));
  // Fetched ahead, because a browser lets a page share only right after a tap. A tap asks again.
  links().catch(() => {});
}

/** @param {GameType} gameType @param {Game} mine @param {Replay} theirs @param {Schemas["Share"]} judged */
function sideBySide({ figures, setting }, mine, { player, end }, { outcome }) {
  const [ours, others] = [figures(mine), figures(end)];
  const rows = ours.map(({ name, value }, index) => [name, value, others[index].value]);
  if (setting && setting.of(mine) !== setting.of(end)) {
    rows.push([setting.label, ...[mine, end].map((game) => setting.values[setting.of(game)])]);
  }
  const winner = () => h("span", { class: "winner" }, icon("trophy"), unseen(`${t("Winner:")} `));
  const rival = h(
    "a",
    { href: `#/${end.game}/replay/${end.id}` },
    userText(playerName(player.name)),
  );
  const heads = [
    outcome === "tied" ? t("A tie") : unseen(t("Figure")),
    h("span", {}, outcome === "won" && winner(), t("You")),
    h("span", {}, outcome === "lost" && winner(), rival),
  ];
  return table(t("Both results"), "versus", heads, rows.map(tableRow));
}

/** @param {Parts} parts @param {GameType} gameType @param {Game} game */
async function compareWithChallenger({ figures, more }, gameType, game) {
  const progress = h("div", { class: "loading" });
  more.prepend(progress);
  const theirs = await loadInto(progress, t("Fetching the challenger’s result…"), () =>
    Promise.all([
      api("GET", `/${game.game}/replays/${game.challenge}`, { auth: false }),
      api("GET", `/${game.game}/games/${game.id}/share`),
    ]).catch(unlessGone),
  );
  // The table repeats the card's own figures, and a phone has no room for both.
  if (theirs) figures.replaceWith(sideBySide(gameType, game, ...theirs));
  else more.prepend(note(t("The challenger’s game has been deleted.")));
}

/** @param {Parts} parts @param {GameType} gameType @param {Game} game @param {ResultModule} [own] */
export async function completeResult(parts, gameType, game, own) {
  const { figures, more } = parts;
  const squares = !game.challenge && own?.squares(game);
  if (squares) figures.before(squares);
  if (game.contest) return (await import("./contest.js")).addNextStep(more, gameType, game);
  addTools(parts, gameType, game);
  more.after(own?.review?.(game) ?? "");
  if (!isPupil()) offerChallengers(more, gameType, game);
  if (game.challenge) await compareWithChallenger(parts, gameType, game);
}
