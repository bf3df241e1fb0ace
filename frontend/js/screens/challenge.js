import { api } from "../net/api.js";
import { addressOf, createGame } from "../net/games.js";
import { gamesSince } from "../net/lists.js";
import { resultFigures } from "../play/result.js";
import { choice } from "../ui/choice.js";
import { h } from "../ui/dom.js";
import { note, userText, workButton } from "../ui/parts.js";
import { tileRow } from "../ui/tiles.js";
import { openPage, refuseGame } from "./page.js";

/** @import {GameScreen, Replay} from "../types.js" */

/** @param {GameScreen} screen @param {Replay} replay */
function invitation(screen, { player, end }) {
  const { name, title, setting, labels, figures } = screen.gameType;
  /** @type {Record<string, string>} */
  const options = { challenge: end.id, ...(setting && { [setting.name]: setting.of(end) }) };
  const start = () =>
    createGame(name, options, screen.signal).then(
      (address) => location.replace(address),
      (error) => refuseGame(screen, error, "challenge"),
    );
  return h(
    "section",
    { class: "card" },
    h("div", { class: "picture" }, tileRow("B! E! A! T!"), tileRow("T H I S")),
    h("h2", {}, userText(player.name), " challenges you"),
    resultFigures(figures(end).filter(({ spoils }) => !spoils)),
    h("p", {}, `You get the same ${labels.deal} in ${title}.`),
    setting &&
      choice(setting.label, setting.values, setting.of(end), (value) => {
        options[setting.name] = value;
      }),
    setting && note(`They chose “${setting.values[setting.of(end)]}”.`),
    workButton("Start", start, "primary"),
  );
}

/** @param {GameScreen} screen */
export async function showChallenge(screen) {
  openPage(screen, "Challenge", "page invitation");
  const { params, signal } = screen;
  const { name } = screen.gameType;
  try {
    // Without a token, so that a daily's own player meets the embargo that their friends would.
    /** @type {Replay} */
    const replay = await api("GET", `/${name}/replays/${params.id}`, { auth: false, signal });
    const games = await gamesSince(name, Date.parse(replay.end.created_at), signal);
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
