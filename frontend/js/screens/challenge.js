import { inContext, rich, t } from "../lib/i18n.js";
import { isMadeUp, playerName } from "../lib/names.js";
import { under } from "../lib/rulesets.js";
import { api } from "../net/api.js";
import { addressOf, createGame } from "../net/games.js";
import { gamesSince } from "../net/lists.js";
import { challengersTable, followAttempts, readAttempts } from "../play/challengers.js";
import { nameField, needsName, withName } from "../play/naming.js";
import { resultFigures } from "../play/result.js";
import { choice } from "../ui/choice.js";
import { fill, h } from "../ui/dom.js";
import { actions, card, note, userText, workButton } from "../ui/parts.js";
import { share } from "../ui/share.js";
import { tileRow } from "../ui/tiles.js";
import { fullTitle } from "./describe.js";
import { openPage, refuseGame } from "./page.js";

/** @import {GameScreen, GameState, GameType, Replay} from "../types.js" */

/** @param {GameType} gameType @param {GameState} end @returns {Record<string, string>} */
const optionsOf = ({ setting }, end) => ({
  challenge: end.id,
  ...(setting && { [setting.name]: setting.of(end) }),
});

/** @param {Replay["player"]} player */
const senderOf = ({ name }) => userText(playerName(name));

/** @param {Replay} replay */
const headingOf = ({ player }) =>
  isMadeUp(player.name)
    ? [t("A friend challenges you")]
    : rich("{name} challenges you", { name: senderOf(player) });

/** @param {Replay} replay */
const noteOn = ({ player }) =>
  note(
    t("Challenges are unranked, and you see both results at the end."),
    " ",
    ...(isMadeUp(player.name)
      ? [t("Your friend will see your name and result.")]
      : rich("{name} will see your name and result.", { name: senderOf(player) })),
  );

/** @param {GameScreen} screen @param {Replay} replay @param {boolean} asksName */
function invitation(screen, replay, asksName) {
  const { end } = replay;
  const naming = asksName ? nameField() : null;
  const { name, setting, figures, load } = screen.gameType;
  const options = optionsOf(screen.gameType, end);
  const start = async () => {
    if (naming && !(await naming.save())) return;
    // The time runs from the deal, so a newcomer reads the guide first.
    await (await load.guide()).offerGuide?.();
    screen.signal.throwIfAborted();
    await createGame(name, options, screen.signal).then(
      (address) => location.replace(address),
      (error) => refuseGame(screen, error, "challenge"),
    );
  };
  return h(
    "section",
    { class: "card" },
    h(
      "div",
      { class: "picture" },
      ...inContext("tiles", "BEAT THIS")
        .split(" ")
        .map((word, line) =>
          tileRow([...word].map((letter) => (line ? letter : `${letter}!`)).join(" ")),
        ),
    ),
    h("h2", {}, ...headingOf(replay)),
    resultFigures(figures(end).filter(({ spoils }) => !spoils)),
    h(
      "p",
      {},
      h("b", {}, fullTitle(screen.gameType)),
      h("br"),
      " ",
      t("You get the same puzzle to start from."),
    ),
    setting &&
      choice(setting.label, setting.values, setting.of(end), (value) => {
        options[setting.name] = value;
      }),
    setting && note(t("They chose “{choice}”.", { choice: setting.values[setting.of(end)] })),
    naming && h("div", { class: "naming" }, ...naming.parts),
    workButton(t("Start"), start, "primary"),
  );
}

/** The sender's own link. @param {GameScreen} screen @param {Replay} replay */
async function showOwn(screen, { end }) {
  const { root, gameType, signal } = screen;
  const [attempts, links] = await Promise.all([
    readAttempts(end, signal),
    api("GET", `/${end.game}/games/${end.id}/share`, { signal }),
  ]);
  const send = withName(() => share(t("Challenge link"), links.challenge_url));
  const results = h("div", { class: "challenge-results", "aria-live": "polite" });
  /** @param {typeof attempts} latest */
  const show = (latest) =>
    latest.items.length
      ? fill(results, ...challengersTable(gameType, end, latest))
      : fill(results, h("p", {}, t("Nobody has finished it yet.")));
  show(attempts);
  followAttempts(results, end, show, attempts);
  const again = async () =>
    location.assign(await createGame(end.game, optionsOf(gameType, end), signal));
  root.append(
    card(
      t("Your challenge"),
      resultFigures(gameType.figures(end)),
      results,
      actions(
        workButton(t("Send the link"), send, "primary"),
        workButton(t("Play this deal"), again),
      ),
    ),
  );
}

/** @param {GameScreen} screen */
export async function showChallenge(screen) {
  openPage(screen, t("Challenge"), "page invitation");
  const { params, signal } = screen;
  const { name } = screen.gameType;
  try {
    // Without a token, so that a daily's own player meets the embargo that their friends would.
    /** @type {Replay} */
    const replay = await api("GET", `/${name}/replays/${params.id}`, { auth: false, signal });
    screen.gameType = under(screen.gameType, replay.end);
    openPage(screen, t("Challenge"), "page invitation");
    const games = await gamesSince(name, Date.parse(replay.end.created_at), signal);
    if (games.some(({ id }) => id === params.id)) return await showOwn(screen, replay);
    const answer = games.find((each) => each.challenge === params.id);
    if (answer) return location.replace(addressOf(answer));
    screen.root.append(invitation(screen, replay, await needsName(signal)), noteOn(replay));
  } catch (error) {
    refuseGame(screen, error, "challenge");
  }
}
