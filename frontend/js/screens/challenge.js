import { api } from "../net/api.js";
import { createGame } from "../net/games.js";
import { addressOf, CLOCKS, figuresOf, gamesSince } from "../net/lists.js";
import { choice } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { figures, note, userText, workButton } from "../ui/parts.js";
import { GAME_TITLES } from "../ui/shell.js";
import { tileRow } from "../ui/tiles.js";
import { gameOf, openPage, refuseGame } from "./page.js";

/** @import {Screen} from "../types.js" */
/** @import {Replay} from "../net/lists.js" */

/** @param {Screen} screen @param {Replay} replay */
function invitation(screen, { player, end }) {
  /** @type {string | undefined} */
  let clock = end.game === "wordswap" ? end.clock.mode : undefined;
  const start = () =>
    createGame(end.game, { challenge: end.id, clock }, screen.signal).then(
      (address) => location.replace(address),
      (error) => refuseGame(screen, error, "challenge"),
    );
  const puzzle = end.game === "wordswap" ? "starting board" : "six words";
  // The best word may be on the starting board, one swap away.
  const shown = figuresOf(end).filter(([name]) => name !== "Best word");
  return h(
    "section",
    { class: "card" },
    h("div", { class: "picture" }, tileRow("B! E! A! T!"), tileRow("T H I S")),
    h("h2", {}, userText(player.name), " challenges you"),
    figures(shown),
    h("p", {}, `You get the same ${puzzle} in ${GAME_TITLES[end.game]}.`),
    clock &&
      choice("Clock", CLOCKS, clock, (value) => {
        clock = value;
      }),
    end.game === "wordswap" && note(`They chose “${CLOCKS[end.clock.mode]}”.`),
    workButton("Start", start, "primary"),
  );
}

/** @param {Screen} screen */
export async function showChallenge(screen) {
  openPage(screen, "Challenge", "page invitation");
  const { params, signal } = screen;
  const game = gameOf(screen);
  try {
    // Without a token, so that a daily's own player meets the embargo that their friends would.
    /** @type {Replay} */
    const replay = await api("GET", `/${game}/replays/${params.id}`, { auth: false, signal });
    const games = await gamesSince(game, Date.parse(replay.end.created_at), signal);
    const answer = games.find((each) => each.challenge === params.id);
    if (answer) return location.replace(addressOf(answer));
    screen.root.append(
      invitation(screen, replay),
      note("Challenges are unranked. You see both results at the end."),
    );
  } catch (error) {
    refuseGame(screen, error, "challenge");
  }
}
