// What can be done with a finished game, and how it compares with the game that it answered.
import { api, refusedWith } from "../net/api.js";
import { CLOCKS, figuresOf, solvedIn } from "../net/lists.js";
import { h } from "../ui/dom.js";
import { symbol } from "../ui/drawing.js";
import { note, table, tableRow, unseen, userText } from "../ui/parts.js";
import { share } from "../ui/share.js";

/** @import {GameState, Schemas} from "../types.js" */
/** @import {Replay, Summary} from "../net/lists.js" */

/** @param {Summary | GameState} game */
function leaderboardOf(game) {
  const board = `#/${game.game}/leaderboard`;
  if (game.game === "wordswap") {
    return `${board}?clock=${game.clock.mode}&daily=${game.daily ?? "all"}`;
  }
  return game.daily ? `${board}?daily=${game.daily}` : board;
}

/** @param {Summary | GameState} game A finished game of the player's own. */
export function resultTools(game) {
  // Fetched ahead, because a browser lets a page share only right after a tap.
  /** @type {Promise<Schemas["Share"]>} */
  const links = api("GET", `/${game.game}/games/${game.id}/share`);
  const shareResult = async () => share("Result", (await links).text);
  const shareChallenge = async () => share("Challenge link", (await links).challenge_url ?? "");
  const sharing = h("button", { onclick: shareResult }, symbol("share"), "Share");
  const challenge = h("button", { onclick: shareChallenge }, symbol("challenge"), "Challenge");
  const replay = game.game === "wordswap" ? "Analysis" : "Replay";
  if (game.daily) links.then(({ challenge_url }) => challenge_url && sharing.after(challenge));
  return h(
    "div",
    { class: "result-tools" },
    sharing,
    !game.daily && challenge,
    h("a", { href: `#/${game.game}/replay/${game.id}` }, symbol("replay"), replay),
    h("a", { href: leaderboardOf(game) }, symbol("trophy"), "Leaders"),
  );
}

/** What decides a challenge, weightiest first; more is better. @param {GameState} game */
function merits(game) {
  if (game.game === "wordswap") return [game.score];
  // Giving up sooner is no merit.
  const seconds = game.status === "won" ? Math.floor(game.elapsed_ms / 1000) : 0;
  return [solvedIn(game), -game.reveals, -seconds];
}

/** @param {GameState} mine @param {Replay} theirs */
function sideBySide(mine, { player, end }) {
  const [ours, others] = [figuresOf(mine), figuresOf(end)];
  const rows = ours.map(([name, value], index) => [name, value, others[index][1]]);
  if ("clock" in mine && "clock" in end && mine.clock.mode !== end.clock.mode) {
    rows.push(["Clock", CLOCKS[mine.clock.mode], CLOCKS[end.clock.mode]]);
  }
  const gaps = merits(mine).map((merit, index) => merit - merits(end)[index]);
  const lead = gaps.find((gap) => gap !== 0) ?? 0;
  const winner = () => h("span", { class: "winner" }, symbol("trophy"), unseen("Winner: "));
  const rival = h("a", { href: `#/${end.game}/replay/${end.id}` }, userText(player.name));
  const heads = [
    lead ? unseen("Figure") : "A tie",
    h("span", {}, lead > 0 && winner(), "You"),
    h("span", {}, lead < 0 && winner(), rival),
  ];
  return table("Both results", "versus", heads, rows.map(tableRow));
}

/** Fills the end screen's place for more. @param {HTMLElement} place @param {GameState} state */
export async function fillPanel(place, state) {
  place.append(resultTools(state));
  if (!state.challenge) return;
  try {
    const theirs = await api("GET", `/${state.game}/replays/${state.challenge}`, { auth: false });
    const comparison = sideBySide(state, theirs);
    // The table repeats the end screen's own figures, and a phone has no room for both.
    const figures = place.parentElement?.querySelector(".figures");
    if (figures) figures.replaceWith(comparison);
    else place.prepend(comparison);
  } catch (error) {
    if (!refusedWith(error, 404)) throw error;
    place.prepend(note("The challenger’s game has been deleted."));
  }
}
