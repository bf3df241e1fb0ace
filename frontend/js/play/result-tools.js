// What can be done with a finished game, and how it compares with the game that it answered.
import { formatDayEnd } from "../lib/calendar.js";
import { dayEnds } from "../lib/dates.js";
import { api, unlessGone } from "../net/api.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { note, oneAtATime, table, tableRow, unseen, userText } from "../ui/parts.js";
import { share } from "../ui/share.js";
import { loadInto } from "../ui/waiting.js";
import { offerChallengers } from "./challengers.js";
import { withName } from "./naming.js";

/** @import {Game, GameState, GameType, Replay, Schemas} from "../types.js" */

/** @param {GameType} gameType @param {Game} game */
function leaderboardOf({ name, setting, ranking }, game) {
  const query = new URLSearchParams();
  if (setting) query.set(setting.name, setting.of(game));
  if (game.daily || ranking.allTime) query.set("daily", game.daily ?? "all");
  return `#/${name}/leaderboard${`${query}` && `?${query}`}`;
}

/** Why a game that could have been ranked is not, if that is so. @param {Game} game */
function whyUnranked({ too_fast, ranked, retry, daily, ended_at }) {
  if (too_fast) return "Unranked: it was played faster than hands can play.";
  const isLate = daily && !ranked && !retry && Date.parse(ended_at ?? "") >= dayEnds(daily);
  return isLate && `Unranked: this puzzle closed at ${formatDayEnd(daily)}.`;
}

/** @param {GameType} gameType @param {Game} game A finished game of the player's own. */
export function resultTools(gameType, game) {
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
    const unranked = whyUnranked(game);
    if (unranked) row.after(note(unranked));
    if (!game.daily) return found;
    const reason = `Challenges open at ${formatDayEnd(game.daily)}, when this puzzle closes.`;
    if (found.challenge_url) sharing.after(challenge);
    else row.after(note(reason));
    return found;
  }
  const resultText = async () => (await links()).text;
  const challengeLink = async () => (await links()).challenge_url ?? "";
  const shareResult = oneAtATime(() => share("Result", resultText()));
  const shareChallenge = oneAtATime(withName(() => share("Challenge link", challengeLink())));
  const sharing = h("button", { onclick: shareResult }, icon("share"), "Share");
  const challenge = h("button", { onclick: shareChallenge }, icon("challenge"), "Challenge");
  const row = h(
    "div",
    { class: "tool-row result-tools" },
    sharing,
    !game.daily && challenge,
    h("a", { href: `#/${game.game}/replay/${game.id}` }, icon("replay"), gameType.labels.replay),
    h("a", { href: leaderboardOf(gameType, game) }, icon("trophy"), "Leaders"),
  );
  // Fetched ahead, because a browser lets a page share only right after a tap. A tap asks again.
  links().catch(() => {});
  return row;
}

/** @param {GameType} gameType @param {GameState} mine @param {Replay} theirs @param {Schemas["Share"]} judged */
function sideBySide({ figures, setting }, mine, { player, end }, { outcome }) {
  const [ours, others] = [figures(mine), figures(end)];
  const rows = ours.map(({ name, value }, index) => [name, value, others[index].value]);
  if (setting && setting.of(mine) !== setting.of(end)) {
    rows.push([setting.label, ...[mine, end].map((game) => setting.values[setting.of(game)])]);
  }
  const winner = () => h("span", { class: "winner" }, icon("trophy"), unseen("Winner: "));
  const rival = h("a", { href: `#/${end.game}/replay/${end.id}` }, userText(player.name));
  const heads = [
    outcome === "tied" ? "A tie" : unseen("Figure"),
    h("span", {}, outcome === "won" && winner(), "You"),
    h("span", {}, outcome === "lost" && winner(), rival),
  ];
  return table("Both results", "versus", heads, rows.map(tableRow));
}

/** @param {HTMLElement} place In the end card. @param {GameType} gameType @param {GameState} state */
export async function addResultTools(place, gameType, state) {
  if (state.contest) return (await import("./contest.js")).addNextStep(place, gameType, state);
  place.append(resultTools(gameType, state));
  offerChallengers(place, gameType, state);
  if (!state.challenge) return;
  const progress = h("div", { class: "loading" });
  place.prepend(progress);
  const theirs = await loadInto(progress, "Fetching the challenger’s result…", () =>
    Promise.all([
      api("GET", `/${state.game}/replays/${state.challenge}`, { auth: false }),
      api("GET", `/${state.game}/games/${state.id}/share`),
    ]).catch(unlessGone),
  );
  if (!theirs) return place.prepend(note("The challenger’s game has been deleted."));
  const comparison = sideBySide(gameType, state, ...theirs);
  // The table repeats the end screen's own figures, and a phone has no room for both.
  const figures = place.parentElement?.querySelector(".figures");
  if (figures) figures.replaceWith(comparison);
  else place.prepend(comparison);
}
