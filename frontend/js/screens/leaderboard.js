import { addDays, dayEnds, FIRST_DAY, formatDay, isDay, localDay } from "../lib/dates.js";
import { api } from "../net/api.js";
import { CLOCKS, hasPlayer } from "../net/lists.js";
import { choice } from "../ui/dialog.js";
import { fill, formatDuration, formatNumber, h, set } from "../ui/dom.js";
import { counted, linkButton, note, table, tableRow, userText } from "../ui/parts.js";
import { announce, GAME_TITLES } from "../ui/shell.js";
import { createStepper } from "../ui/stepper.js";
import { gameOf, noteInAddress, openPage } from "./page.js";

/** @import {GameName, Schemas, Screen} from "../types.js" */
/** @typedef {Schemas["GallimaufryStanding"] | Schemas["WordSwapStanding"]} Standing */
/** @typedef {{kind: string, clock: string, daily: string}} Filter `daily` is a day or "all". */

const ALL_TIME = "all";
const COLUMNS = { gallimaufry: ["Reveals", "Time"], wordswap: ["Score"] };
const RULES = {
  gallimaufry: "First attempts that won, by fewest reveals and then time.",
  wordswap: "Each player’s best ranked score.",
};

/** A link may hold anything; what makes no sense gets its default. @param {GameName} game @param {URLSearchParams} query */
function filterIn(game, query) {
  const daily = query.get("daily") ?? "";
  const known = (isDay(daily) && daily >= FIRST_DAY) || (daily === ALL_TIME && game === "wordswap");
  return {
    kind: query.get("kind") === "bot" ? "bot" : "human",
    clock: query.get("clock") === "turn" ? "turn" : "live",
    daily: known ? daily : localDay(),
  };
}

/** @param {GameName} game @param {Filter} filter @param {AbortSignal} signal @returns {Promise<Standing[]>} */
async function readBoard(game, { kind, clock, daily }, signal) {
  const query = new URLSearchParams({ kind, limit: "100" });
  if (game === "wordswap") query.set("clock", clock);
  if (daily !== ALL_TIME) query.set("daily", daily);
  return (await api("GET", `/${game}/leaderboard?${query}`, { auth: hasPlayer(), signal })).items;
}

/** @param {GameName} game @param {Standing} standing */
function standingRow(game, standing) {
  const { rank, name, you, replay } = standing;
  const link = { href: `#/${game}/replay/${replay}`, title: "Watch the replay" };
  const player = replay ? h("a", link, userText(name)) : userText(name);
  const row = tableRow([
    h("span", { class: "rank", "data-podium": rank <= 3 }, rank),
    h("span", {}, player, you && " ", you && h("b", { class: "pill" }, "You")),
    ...("score" in standing
      ? [formatNumber(standing.score)]
      : [standing.reveals, formatDuration(standing.elapsed_ms)]),
  ]);
  set(row, { "data-you": you });
  return row;
}

/** @param {GameName} game @param {Filter} filter */
function emptyBoard(game, { kind, daily }) {
  const open = daily === ALL_TIME || Date.now() < dayEnds(daily);
  const play =
    kind === "bot"
      ? linkButton("docs", "Write a bot")
      : linkButton(daily === ALL_TIME ? `#/${game}` : `#/${game}/daily/${daily}`, "Play", true);
  const words = open ? "Nobody is on this board yet." : "Nobody was ranked on this day.";
  return h("div", { class: "empty" }, h("p", {}, words), open && play);
}

/** @param {Screen} screen */
export async function showLeaderboard(screen) {
  openPage(screen, "Leaderboard", "page leaderboard");
  const game = gameOf(screen);
  const filter = filterIn(game, screen.query);
  let lastDay = filter.daily === ALL_TIME ? localDay() : filter.daily;
  let requests = 0;
  const board = h("div");
  const stepper = createStepper("day", (step) => {
    lastDay = addDays(lastDay, step);
    return change({ daily: lastDay });
  });

  /** Null if a later request has overtaken this one. */
  async function draw() {
    const request = ++requests;
    const always = filter.daily === ALL_TIME;
    stepper.draw(always ? "All time" : formatDay(filter.daily), {
      first: always || filter.daily <= FIRST_DAY,
      last: always || filter.daily >= localDay(),
    });
    board.inert = true;
    const standings = await readBoard(game, filter, screen.signal);
    if (request !== requests) return null;
    board.inert = false;
    const rows = standings.map((standing) => standingRow(game, standing));
    const heads = ["Rank", "Player", ...COLUMNS[game]];
    fill(board, rows.length ? table("Leaders", "leaders", heads, rows) : emptyBoard(game, filter));
    return standings;
  }

  /** @param {Partial<Filter>} changes */
  async function change(changes) {
    Object.assign(filter, changes);
    noteInAddress(screen, changes);
    const standings = await draw();
    if (standings) announce(`${counted(standings.length, "player")} on this board.`);
  }

  const kinds = { human: "Humans", bot: "Bots" };
  const periods = { daily: "Daily", [ALL_TIME]: "All time" };
  const period = filter.daily === ALL_TIME ? ALL_TIME : "daily";
  const filters = h(
    "div",
    { class: "filters" },
    game === "wordswap" &&
      choice("Period", periods, period, (value) =>
        change({ daily: value === ALL_TIME ? ALL_TIME : lastDay }),
      ),
    choice("Players", kinds, filter.kind, (kind) => change({ kind })),
    game === "wordswap" && choice("Clock", CLOCKS, filter.clock, (clock) => change({ clock })),
  );
  await draw();
  screen.root.append(
    h("p", { class: "dateline" }, GAME_TITLES[game]),
    filters,
    h("section", { class: "card snug" }, stepper.el, board),
    note(
      `${RULES[game]} There are no accounts, so the boards rest on trust. `,
      h("a", { href: "#/me" }, "Set your name"),
    ),
  );
}
