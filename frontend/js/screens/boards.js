// Which leaderboards there are, and which of them a screen opens on.
import { GAME_TYPES } from "../games/list.js";
import { FIRST_DAY, isDay } from "../lib/calendar.js";
import { localDay } from "../lib/dates.js";
import { t } from "../lib/i18n.js";
import { PUZZLE, pageOf, puzzlesOf, sameRuleset, under } from "../lib/rulesets.js";
import { api } from "../net/api.js";
import { wordsLanguage } from "../net/languages.js";
import { readPage } from "../net/lists.js";
import { joinLabels } from "./describe.js";

/** @import {GameScreen, GameSummary, GameType} from "../types.js" */

/**
 * @typedef {object} Board
 * @property {GameType} gameType Under the board's ruleset.
 * @property {string} division The value of the game's setting, or "" if it has none.
 * @property {string} kind "human" or "bot".
 * @property {string} daily A day, or `ALL_TIME`.
 */

export const ALL_TIME = "all";

/** The board in the words of an address, or of a request. @param {Board} board */
export const queryOf = ({ gameType: { setting }, division, kind, daily }) =>
  new URLSearchParams({ ...(setting && { [setting.name]: division }), kind, daily });

/** @param {Board} board */
export const addressOfBoard = (board) =>
  `${pageOf(board.gameType, "leaderboard")}?${queryOf(board)}`;

/** @param {Board} one @param {Board} other */
export const sameBoard = (one, other) => addressOfBoard(one) === addressOfBoard(other);

/** @param {Board} board */
export const nameOf = ({ gameType: { shortTitle, setting }, division, kind, daily }) =>
  joinLabels(
    shortTitle,
    setting?.values[division] ?? null,
    daily === ALL_TIME && t("All time"),
    kind === "bot" && t("Bots"),
  );

/** Humans before bots, a day before all time, and puzzles before classic games. @param {Board} board */
const orderOf = ({ kind, daily, gameType }) =>
  4 * Number(kind === "bot") +
  2 * Number(daily === ALL_TIME) +
  Number(gameType.ruleset.variant !== PUZZLE);

/** @param {Board} board */
const isReplacedByLadder = ({ gameType, kind, daily }) =>
  gameType.ranking.hasLadder && kind === "bot" && daily === ALL_TIME;

/** The boards of a day and of all time that list somebody. @param {string} day @param {AbortSignal} signal */
export async function readBoards(day, signal) {
  /** @param {GameType} classic @returns {Promise<Board[]>} */
  async function boardsOf(classic) {
    const path = `/${classic.name}/leaderboards?daily=${day}`;
    /** @type {{items: Record<string, string>[]}} */
    const { items } = await api("GET", path, { auth: false, signal });
    return items.map((item) => {
      const gameType = under(classic, item);
      const division = gameType.setting ? item[gameType.setting.name] : "";
      return { gameType, division, kind: item.kind, daily: item.daily ?? ALL_TIME };
    });
  }
  const boards = (await Promise.all(GAME_TYPES.map(boardsOf))).flat();
  return boards
    .filter((board) => !isReplacedByLadder(board))
    .sort((one, other) => orderOf(one) - orderOf(other));
}

/** The one of `boards` in a language that is most like a board. @param {Board[]} boards @param {Board} board @param {string} language */
export function closestBoard(boards, board, language) {
  const wanted = { ...board, gameType: under(board.gameType, { language }) };
  const found = boards.filter(({ gameType }) => gameType.ruleset.language === language);
  return (
    found.find((each) => sameBoard(each, wanted)) ??
    found.find((each) => each.kind === board.kind) ??
    found[0] ??
    wanted
  );
}

/** The board of the player's latest ranked game, or else of the first puzzle. @param {AbortSignal} signal @returns {Promise<Board>} */
export async function lastPlayedBoard(signal) {
  const pages = GAME_TYPES.map(({ name }) => readPage(`/${name}/games`, 20, null, signal));
  /** @type {GameSummary[]} */
  const games = (await Promise.all(pages)).flatMap(({ items }) => items);
  const [game] = games
    .filter(({ ranked }) => ranked)
    .sort((one, other) => Date.parse(other.created_at) - Date.parse(one.created_at));
  const classic = GAME_TYPES.find(({ name }) => name === game?.game);
  if (!classic) {
    const [gameType] = puzzlesOf(GAME_TYPES, await wordsLanguage());
    return { gameType, division: "", kind: "human", daily: localDay() };
  }
  const gameType = under(classic, game);
  const daily = !game.daily && gameType.ranking.allTime ? ALL_TIME : localDay();
  return { gameType, division: gameType.setting?.of(game) ?? "", kind: "human", daily };
}

/**
 * The board that an address names. A link may hold anything, and what makes no sense gets its
 * default. The default setting is the one that the player used.
 * @param {GameScreen} screen @returns {Promise<Board>}
 */
export async function linkedBoard({ gameType, query, signal }) {
  const { name, ruleset, ranking, setting } = gameType;
  const asked = query.get("daily") ?? "";
  const known = (isDay(asked) && asked >= FIRST_DAY) || (asked === ALL_TIME && ranking.allTime);
  const daily = known ? asked : localDay();
  const board = { gameType, kind: query.get("kind") === "bot" ? "bot" : "human", daily };
  if (!setting) return { ...board, division: "" };
  const values = Object.keys(setting.values);
  const division = values.find((value) => value === query.get(setting.name));
  if (division) return { ...board, division };
  const only = daily === ALL_TIME ? undefined : { daily };
  const { items } = await readPage(`/${name}/games`, 100, null, signal, only);
  const played = items.find((game) => game.ranked && sameRuleset(game, ruleset));
  return { ...board, division: played ? setting.of(played) : values[0] };
}
