import { isMadeUp } from "../lib/names.js";
import { api } from "../net/api.js";
import { addressOf, createGame } from "../net/games.js";
import { gamesSince } from "../net/lists.js";
import { challengersTable, followAttempts, readAttempts } from "../play/challengers.js";
import { nameField, needsName, withName } from "../play/naming.js";
import { resultFigures } from "../play/result.js";
import { choice } from "../ui/choice.js";
import { fill, h } from "../ui/dom.js";
import { actions, card, note, userText, workButton } from "../ui/parts.js";
import { fullLink, share } from "../ui/share.js";
import { tileRow } from "../ui/tiles.js";
import { openPage, refuseGame } from "./page.js";

/** @import {GameScreen, GameState, GameType, Replay} from "../types.js" */

/** @param {GameType} gameType @param {GameState} end @returns {Record<string, string>} */
const optionsOf = ({ setting }, end) => ({
  challenge: end.id,
  ...(setting && { [setting.name]: setting.of(end) }),
});

/** @param {Replay} replay @param {string} fallback For a sender who has not chosen a name. */
const senderOf = ({ player }, fallback) =>
  isMadeUp(player.name) ? fallback : userText(player.name);

/** @param {GameScreen} screen @param {Replay} replay @param {boolean} asksName */
function invitation(screen, replay, asksName) {
  const { end } = replay;
  const naming = asksName ? nameField() : null;
  const { name, title, setting, labels, figures } = screen.gameType;
  const options = optionsOf(screen.gameType, end);
  const start = async () => {
    if (naming && !(await naming.save())) return;
    await createGame(name, options, screen.signal).then(
      (address) => location.replace(address),
      (error) => refuseGame(screen, error, "challenge"),
    );
  };
  return h(
    "section",
    { class: "card" },
    h("div", { class: "picture" }, tileRow("B! E! A! T!"), tileRow("T H I S")),
    h("h2", {}, senderOf(replay, "A friend"), " challenges you"),
    resultFigures(figures(end).filter(({ spoils }) => !spoils)),
    h("p", {}, `You get the same ${labels.deal(end)} in ${title}.`),
    setting &&
      choice(setting.label, setting.values, setting.of(end), (value) => {
        options[setting.name] = value;
      }),
    setting && note(`They chose “${setting.values[setting.of(end)]}”.`),
    naming && h("div", { class: "naming" }, ...naming.parts),
    workButton("Start", start, "primary"),
  );
}

/** The sender's own link. @param {GameScreen} screen @param {Replay} replay */
async function showOwn(screen, { end }) {
  const { root, gameType, signal } = screen;
  const attempts = await readAttempts(end, signal);
  const send = withName(() =>
    share("Challenge link", fullLink(`#/${end.game}/challenge/${end.id}`)),
  );
  const results = h("div", { class: "challenge-results", "aria-live": "polite" });
  /** @param {typeof attempts} latest */
  const show = (latest) =>
    latest.items.length
      ? fill(results, ...challengersTable(gameType, end, latest))
      : fill(results, h("p", {}, "Nobody has finished it yet."));
  show(attempts);
  followAttempts(results, end, show, attempts);
  const again = async () =>
    location.assign(await createGame(end.game, optionsOf(gameType, end), signal));
  root.append(
    card(
      "Your challenge",
      resultFigures(gameType.figures(end)),
      results,
      actions(workButton("Send the link", send, "primary"), workButton("Play this deal", again)),
    ),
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
    if (games.some(({ id }) => id === params.id)) return await showOwn(screen, replay);
    const answer = games.find((each) => each.challenge === params.id);
    if (answer) return location.replace(addressOf(answer));
    screen.root.append(
      invitation(screen, replay, await needsName(signal)),
      note(
        "Challenges are unranked. You see both results at the end, and ",
        senderOf(replay, "your friend"),
        " will see your name and result.",
      ),
    );
  } catch (error) {
    refuseGame(screen, error, "challenge");
  }
}
