// Where a pack's link leads.

import { formatMoment } from "../../lib/calendar.js";
import { inContext, plural, t } from "../../lib/i18n.js";
import { api, refusedWith } from "../../net/api.js";
import { addressOf, createGame } from "../../net/games.js";
import { gamesSince, readPage } from "../../net/lists.js";
import { resultFigures } from "../../play/result.js";
import { SPELLING } from "../../play/spelling.js";
import { fill, h } from "../../ui/dom.js";
import { linkButton, note, userText, workButton } from "../../ui/parts.js";
import { tileRow } from "../../ui/tiles.js";
import { openPage, showRefusal } from "../page.js";
import { PACK_GAME } from "./game-type.js";
import { learnedLine, readProgress, wayField, wayOf } from "./ways.js";

/** @import {Category, GameSummary, Screen} from "../../types.js" */
/** @typedef {Extract<GameSummary, {category: object}>} PackGame */

const BROKEN_LINK = {
  tiles: inContext("tiles", "LOST"),
  title: t("This pack link does not work"),
  detail: t(
    "It may be cut short or mistyped, or the pack may have been deleted. Ask for it again.",
  ),
};

/** @param {Screen} screen @param {unknown} error */
function refuse(screen, error) {
  if (!refusedWith(error, 404) && !refusedWith(error, 422)) throw error;
  showRefusal(screen, BROKEN_LINK, ["#/packs", t("Make your own")]);
}

/**
 * The player's games from a link, newest first. Without a seed, only their latest games are searched.
 * @param {string} id @param {string | null} seed @param {AbortSignal} signal
 */
async function gamesFrom(id, seed, signal) {
  const games = seed
    ? await gamesSince(PACK_GAME.name, 0, signal, { seed })
    : (await readPage(`/${PACK_GAME.name}/games`, 100, null, signal)).items;
  // A game shows the seed that the server chose once it has ended.
  return /** @type {PackGame[]} */ (games).filter(
    (game) =>
      game.category.id === id &&
      !game.challenge &&
      !game.contest &&
      (game.ended_at || game.seed === seed),
  );
}

/** @param {PackGame} game @param {number | false} attempt */
function result(game, attempt) {
  const when = formatMoment(game.ended_at ?? game.created_at);
  return [
    h("h3", {}, game.status === "won" ? t("You solved it") : t("You gave up")),
    resultFigures(PACK_GAME.figures(game)),
    note(attempt && attempt > 1 && `${t("Attempt {attempt}", { attempt })} · `, when),
    linkButton(addressOf(game), PACK_GAME.labels.reopen),
  ];
}

/** @param {Screen} screen */
async function invite(screen) {
  const { root, params, query, signal } = screen;
  const seed = query.get("seed") || null;
  /** @type {[Category, PackGame[], import("./ways.js").Progress]} */
  const [pack, games, progress] = await Promise.all([
    api("GET", `/${PACK_GAME.name}/categories/${params.id}`, { auth: false, signal }),
    gamesFrom(params.id, seed, signal),
    readProgress(params.id, signal),
  ]);
  const way = wayField(progress, wayOf(progress, query.get("way")), draw);
  /** @param {string | null} wanted A seed. Without one, the words not yet had come first. */
  const play = (wanted) => () =>
    createGame(PACK_GAME.name, { category: pack.id, seed: wanted, ...way.options() }, signal).then(
      (address) => location.replace(address),
      (error) => refuse(screen, error),
    );
  const pitch = plural(
    pack.word_count,
    "Rebuild hidden words from this pack of {count} word.",
    "Rebuild hidden words from this pack of {count} words.",
  );
  const [about, buttons] = [h("div", { class: "paged" }), h("div", { class: "paged" })];

  function draw() {
    const { variant } = way.options();
    const begun = games.find((game) => !game.ended_at && game.variant === variant);
    const ended = games.filter((game) => game.ended_at && game.variant === variant);
    const [finished] = ended;
    const again = variant === SPELLING ? t("Keep practising") : t("Play again");
    if (variant === SPELLING) fill(about, learnedLine(progress));
    else
      fill(about, ...(finished ? result(finished, !!seed && ended.length) : [h("p", {}, pitch)]));
    fill(
      buttons,
      begun
        ? linkButton(addressOf(begun), t("Continue"), true)
        : workButton(finished ? again : t("Play"), play(seed), "primary"),
      finished && seed && workButton(t("Another puzzle from this pack"), play(null)),
    );
  }

  draw();
  root.append(
    h(
      "section",
      { class: "card" },
      h("div", { class: "picture" }, tileRow(inContext("tile rows", "P7 U4 Z9 _6 _11 E5"))),
      h("h2", {}, userText(pack.name)),
      about,
      buttons,
      way.el,
    ),
    note(
      seed ? t("Everyone with this link gets the same puzzle.") : t("Each game is a new shuffle."),
    ),
  );
}

/** @param {Screen} screen */
export function showPack(screen) {
  openPage({ ...screen, gameType: PACK_GAME }, t("Word pack"), "page invitation");
  return invite(screen).catch((error) => refuse(screen, error));
}
