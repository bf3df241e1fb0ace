import { GAME_TYPES } from "../games/list.js";
import { addDays, FIRST_DAY, formatDay } from "../lib/calendar.js";
import { dayEnds, localDay, whenChanged } from "../lib/dates.js";
import { inContext, plural, t } from "../lib/i18n.js";
import { isMadeUp, playerName } from "../lib/names.js";
import { pageOf, under } from "../lib/rulesets.js";
import { api } from "../net/api.js";
import { readLanguages } from "../net/languages.js";
import { DOCS_URL } from "../net/server.js";
import { languagePicker } from "../play/language-picker.js";
import { fill, h, set } from "../ui/dom.js";
import { actions, linkButton, note, table, tableRow, userText } from "../ui/parts.js";
import { announce } from "../ui/shell.js";
import { createStepper } from "../ui/stepper.js";
import {
  ALL_TIME,
  addressOfBoard,
  closestBoard,
  lastPlayedBoard,
  linkedBoard,
  nameOf,
  queryOf,
  readBoards,
  sameBoard,
} from "./boards.js";
import { fullTitle } from "./describe.js";
import { openPage } from "./page.js";

/** @import {GameScreen, GameType, Standing} from "../types.js" */
/** @import {Board} from "./boards.js" */

/**
 * The leaders, and after them the player's own row if it is further down.
 * @param {Board} board @param {AbortSignal} signal @returns {Promise<Standing[]>}
 */
async function readStandings(board, signal) {
  const { name, ruleset } = board.gameType;
  const query = queryOf(board);
  for (const [field, value] of Object.entries({ ...ruleset, limit: "100" }))
    query.set(field, value);
  if (board.daily === ALL_TIME) query.delete("daily");
  const options = { authOptional: true, signal };
  const { items, own } = await api("GET", `/${name}/leaderboard?${query}`, options);
  return own?.rank > items.length ? [...items, own] : items;
}

/** @param {GameType} gameType @param {Standing} standing */
function standingRow(gameType, standing) {
  const { rank, name, you, replay } = standing;
  const link = { href: `#/${gameType.name}/replay/${replay}`, title: t("Watch the replay") };
  const shown = userText(playerName(name));
  const player = replay ? h("a", link, shown) : shown;
  const row = tableRow([
    h("span", { class: "rank", "data-podium": rank <= 3 }, rank),
    h("span", {}, player, you && " ", you && h("b", { class: "pill" }, t("You"))),
    ...Object.values(gameType.ranking.columns).map((cellOf) => cellOf(standing)),
  ]);
  set(row, { "data-you": you });
  return row;
}

/** @param {Board} board @param {Node | undefined} elsewhere The way to a board that lists somebody. */
function noStandings({ gameType, kind, daily }, elsewhere) {
  const open = daily === ALL_TIME || Date.now() < dayEnds(daily);
  const page = daily === ALL_TIME ? undefined : `daily/${daily}`;
  const play =
    kind === "bot"
      ? linkButton(DOCS_URL, t("Write a bot"))
      : linkButton(pageOf(gameType, page), open ? t("Play") : t("Play it, unranked"), true);
  const words = open ? t("Nobody is on this board yet.") : t("Nobody was ranked on this day.");
  return h(
    "div",
    { class: "empty" },
    h("b", {}, fullTitle(gameType)),
    h("p", {}, words),
    (open || kind !== "bot") && play,
    elsewhere,
  );
}

/** @param {Board} board @param {Standing[]} standings */
function standingsOf(board, standings) {
  const { gameType } = board;
  const rows = standings.map((standing) => standingRow(gameType, standing));
  const heads = [t("Rank"), t("Player"), ...Object.keys(gameType.ranking.columns)];
  const own = standings.find(({ you }) => you);
  const naming = own && isMadeUp(own.name) && h("a", { href: "#/me" }, t("Set your name"));
  return [
    own && h("p", { class: "own-rank" }, t("Your rank: {rank}", { rank: own.rank }), " ", naming),
    table(t("Leaders"), "leaders", heads, rows),
    h(
      "details",
      { class: "ranking-rule" },
      h("summary", {}, t("How this board is ranked")),
      note(gameType.ranking.rule, " ", t("There are no accounts, so the boards rest on trust.")),
    ),
  ];
}

/** The way to the bots' ladder that is nearest to a board. @param {Board} board */
const ladderLinks = ({ gameType: { name, ruleset } }) =>
  GAME_TYPES.filter(({ ranking }) => ranking.hasLadder).map((each) => {
    const nearest = under(each, each.name === name ? ruleset : { language: ruleset.language });
    return linkButton(pageOf(nearest, "ladder"), t("The bots’ ladder"));
  });

/** The board on show, and the others in its language that list somebody. @param {Board[]} boards @param {Board} board */
function boardsBeside(boards, board) {
  const { language } = board.gameType.ruleset;
  const offered = boards.filter(({ gameType }) => gameType.ruleset.language === language);
  return offered.some((each) => sameBoard(each, board)) ? offered : [board, ...offered];
}

/** @param {GameScreen} screen Its address may name no game. */
export async function showLeaderboard(screen) {
  const { root, signal } = screen;
  openPage(screen, t("Leaderboard"), "page leaderboard");
  let board = await (screen.gameType ? linkedBoard(screen) : lastPlayedBoard(signal));
  let day = board.daily === ALL_TIME ? localDay() : board.daily;
  let [languages, boards] = await Promise.all([readLanguages(), readBoards(day, signal)]);
  if (!screen.gameType) board = closestBoard(boards, board, board.gameType.ruleset.language);
  whenChanged(localDay, signal, screen.reopen);
  let [requests, dayOfBoards] = [0, day];
  const [sheet, languagePlace, ladderPlace] = [h("div"), h("div"), actions()];
  const onchange = () => change(boardsBeside(boards, board)[list.selectedIndex]);
  /** @type {HTMLSelectElement} */
  const list = h("select", { "aria-label": inContext("which leaderboard", "Board"), onchange });
  const stepper = createStepper("day", (step) => {
    day = addDays(day, step);
    return change({ ...board, daily: day });
  });

  function drawChoices() {
    const options = boardsBeside(boards, board).map((each) =>
      h("option", { selected: sameBoard(each, board) }, nameOf(each)),
    );
    fill(list, ...options);
  }

  function drawLanguages() {
    const inUse = [board, ...boards].map(({ gameType }) => gameType.ruleset.language);
    const offered = languages.filter(({ id }) => inUse.includes(id));
    const onChange = (/** @type {string} */ id) => change(closestBoard(boards, board, id));
    fill(languagePlace, languagePicker(offered, board.gameType.ruleset.language, onChange));
  }

  function otherBoard() {
    const other = closestBoard(boards, board, board.gameType.ruleset.language);
    if (sameBoard(other, board)) return;
    const label = t("See another board: {board}", { board: nameOf(other) });
    return h("a", { href: addressOfBoard(other) }, label);
  }

  /** Null if a later request has overtaken this one. */
  async function draw() {
    const request = ++requests;
    const isNewDay = dayOfBoards !== day;
    const always = board.daily === ALL_TIME;
    openPage({ ...screen, gameType: board.gameType }, t("Leaderboard"), "page leaderboard");
    stepper.draw(always ? t("All time") : formatDay(day), {
      first: always || day <= FIRST_DAY,
      last: always || day >= localDay(),
    });
    // Until the new day's boards are known, none of the old day's is on offer.
    if (isNewDay) [boards, dayOfBoards] = [[], ""];
    drawChoices();
    fill(ladderPlace, ...ladderLinks(board));
    sheet.inert = true;
    const [standings, found] = await Promise.all([
      readStandings(board, signal),
      isNewDay ? readBoards(day, signal) : boards,
    ]);
    if (request !== requests) return null;
    [boards, dayOfBoards] = [found, day];
    sheet.inert = false;
    fill(
      sheet,
      ...(standings.length ? standingsOf(board, standings) : [noStandings(board, otherBoard())]),
    );
    if (isNewDay) for (const redraw of [drawChoices, drawLanguages]) redraw();
    return standings;
  }

  /** @param {Board} chosen */
  async function change(chosen) {
    board = chosen;
    history.replaceState(null, "", addressOfBoard(board));
    const count = (await draw())?.length;
    if (count === undefined) return;
    announce(plural(count, "{count} player on this board.", "{count} players on this board."));
  }

  drawLanguages();
  await draw();
  root.append(
    h("div", { class: "filters" }, h("label", { class: "picker" }, list), languagePlace),
    h("section", { class: "card snug" }, stepper.el, sheet),
    ladderPlace,
  );
}
