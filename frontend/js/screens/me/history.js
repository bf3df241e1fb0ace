import { GAME_TYPES } from "../../games/list.js";
import { formatMoment } from "../../lib/calendar.js";
import { localDay } from "../../lib/dates.js";
import { plural, t } from "../../lib/i18n.js";
import { addressOf } from "../../net/games.js";
import { readPage } from "../../net/lists.js";
import { canBeWatched, copyWatchLink } from "../../play/watch-link.js";
import { choice } from "../../ui/choice.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { card, linkButton, userText } from "../../ui/parts.js";
import { setAccent } from "../../ui/shell.js";
import { describeDeal } from "../describe.js";
import { noteInAddress } from "../page.js";
import { pagedList } from "../paging.js";

/** @import {GameSummary, GameType, Screen} from "../../types.js" */

/** @param {GameType} gameType @param {GameSummary} game */
function historyRow(gameType, game) {
  const outcome = gameType.outcome(game);
  const title = game.ended_at ? outcome : t("In play: {outcome}", { outcome });
  const onTheDay = game.daily === localDay(new Date(game.created_at));
  const date = formatMoment(game.created_at);
  const played = !onTheDay && ` · ${game.daily ? t("played {date}", { date }) : date}`;
  const about = h("small", {}, userText(describeDeal(gameType, game)), played);
  const answered = game.attempts
    ? h(
        "a",
        { class: "pill", href: `#/${game.game}/challenge/${game.id}` },
        plural(game.attempts, "{count} played", "{count} played"),
      )
    : null;
  /** @param {string} label */
  const tool = (label) => ({
    class: "icon-button",
    title: label,
    "aria-label": t("{action}: {game}", { action: label, game: title }),
  });
  const onclick = () => copyWatchLink(game);
  return h(
    "li",
    {},
    h("a", { class: "item", href: addressOf(game) }, h("b", {}, title), about),
    answered,
    game.ended_at
      ? h("a", { ...tool(t("Replay")), href: `#/${game.game}/replay/${game.id}` }, icon("replay"))
      : canBeWatched(game) &&
          h("button", { ...tool(t("Copy a watch link")), onclick }, icon("eye")),
  );
}

/** @param {string | null} name */
const named = (name) => GAME_TYPES.find((each) => each.name === name) ?? GAME_TYPES[0];

/** The name of the first game that the player has any history in. @param {AbortSignal} signal */
async function firstPlayed(signal) {
  const pages = GAME_TYPES.map(({ name }) => readPage(`/${name}/games`, 1, null, signal));
  return (await Promise.all(pages)).flatMap(({ items }) => items)[0]?.game ?? null;
}

/** @param {Screen} screen */
export async function historyCard(screen) {
  const place = h("div");
  let chosen = named(screen.query.get("game") ?? (await firstPlayed(screen.signal)));

  async function draw() {
    const gameType = chosen;
    const row = (/** @type {GameSummary} */ game) => historyRow(gameType, game);
    const list = await pagedList(t("Games"), `/${gameType.name}/games`, row, screen.signal);
    if (gameType !== chosen) return;
    const play = linkButton(`#/${gameType.name}`, t("Play"), true);
    setAccent(place, gameType.accent ?? "");
    fill(place, list ?? h("div", { class: "empty" }, h("p", {}, t("No games yet.")), play));
  }

  const titles = Object.fromEntries(GAME_TYPES.map(({ name, shortTitle }) => [name, shortTitle]));
  const games = choice(t("Game"), titles, chosen.name, (name) => {
    chosen = named(name);
    noteInAddress(screen, { game: name });
    draw();
  });
  await draw();
  return card(t("History"), games, place);
}
