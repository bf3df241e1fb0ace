import { addDays, FIRST_DAY, formatDay, isDay } from "../lib/calendar.js";
import { dayEnds, localDay, whenChanged } from "../lib/dates.js";
import { counted, formatNumber } from "../lib/format.js";
import { api } from "../net/api.js";
import { readPage } from "../net/lists.js";
import { DOCS_URL } from "../net/server.js";
import { choice } from "../ui/choice.js";
import { fill, h, set } from "../ui/dom.js";
import { linkButton, note, table, tableRow, userText } from "../ui/parts.js";
import { announce } from "../ui/shell.js";
import { createStepper } from "../ui/stepper.js";
import { noteInAddress, openPage } from "./page.js";

/** @import {GameScreen, GameType, Standing} from "../types.js" */
/** @typedef {Record<string, string>} Filter `kind`, the game's setting, and `daily`: a day or "all". */

const ALL_TIME = "all";

/** A link may hold anything; what makes no sense gets its default. @param {GameType} gameType @param {URLSearchParams} query */
function filterIn({ ranking, setting }, query) {
  const daily = query.get("daily") ?? "";
  const known = (isDay(daily) && daily >= FIRST_DAY) || (daily === ALL_TIME && ranking.allTime);
  /** @type {Filter} */
  const filter = {
    kind: query.get("kind") === "bot" ? "bot" : "human",
    daily: known ? daily : localDay(),
  };
  if (setting) {
    const values = Object.keys(setting.values);
    filter[setting.name] = values.find((value) => value === query.get(setting.name)) ?? values[0];
  }
  return filter;
}

/** Turns to the board that the player is on, unless the link names one. @param {GameScreen} screen @param {Filter} filter */
async function preferPlayed({ gameType: { name, setting }, query, signal }, filter) {
  if (!setting || query.has(setting.name)) return;
  const only = filter.daily === ALL_TIME ? undefined : { daily: filter.daily };
  const { items } = await readPage(`/${name}/games`, 100, null, signal, only);
  const played = items.find((game) => game.ranked);
  if (played) filter[setting.name] = setting.of(played);
}

/**
 * The leaders, and after them the player's own row if it is further down.
 * @param {GameType} gameType @param {Filter} filter @param {AbortSignal} signal @returns {Promise<Standing[]>}
 */
async function readStandings({ name }, filter, signal) {
  const query = new URLSearchParams({ ...filter, limit: "100" });
  if (filter.daily === ALL_TIME) query.delete("daily");
  const options = { authOptional: true, signal };
  const { items, own } = await api("GET", `/${name}/leaderboard?${query}`, options);
  return own?.rank > items.length ? [...items, own] : items;
}

/** @param {GameType} gameType @param {Standing} standing */
function standingRow(gameType, standing) {
  const { rank, name, you, replay } = standing;
  const link = { href: `#/${gameType.name}/replay/${replay}`, title: "Watch the replay" };
  const player = replay ? h("a", link, userText(name)) : userText(name);
  const row = tableRow([
    h("span", { class: "rank", "data-podium": rank <= 3 }, rank),
    h("span", {}, player, you && " ", you && h("b", { class: "pill" }, "You")),
    ...Object.values(gameType.ranking.columns).map((cellOf) => cellOf(standing)),
  ]);
  set(row, { "data-you": you });
  return row;
}

/** @param {GameType} gameType @param {Filter} filter */
function noStandings(gameType, { kind, daily }) {
  const open = daily === ALL_TIME || Date.now() < dayEnds(daily);
  const play =
    kind === "bot"
      ? linkButton(DOCS_URL, "Write a bot")
      : linkButton(
          daily === ALL_TIME ? `#/${gameType.name}` : `#/${gameType.name}/daily/${daily}`,
          "Play",
          true,
        );
  const words = open ? "Nobody is on this board yet." : "Nobody was ranked on this day.";
  return h("div", { class: "empty" }, h("p", {}, words), open && play);
}

/** @param {GameScreen} screen */
export async function showLeaderboard(screen) {
  openPage(screen, "Leaderboard", "page leaderboard");
  const { gameType } = screen;
  const { ranking, setting } = gameType;
  const filter = filterIn(gameType, screen.query);
  await preferPlayed(screen, filter);
  whenChanged(localDay, screen.signal, screen.reopen);
  let lastDay = filter.daily === ALL_TIME ? localDay() : filter.daily;
  let requests = 0;
  const sheet = h("div");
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
    sheet.inert = true;
    const standings = await readStandings(gameType, filter, screen.signal);
    if (request !== requests) return null;
    sheet.inert = false;
    const rows = standings.map((standing) => standingRow(gameType, standing));
    const heads = ["Rank", "Player", ...Object.keys(ranking.columns)];
    const own = standings.find(({ you }) => you);
    fill(
      sheet,
      own && h("p", { class: "own-rank" }, `Your rank: ${formatNumber(own.rank)}`),
      rows.length ? table("Leaders", "leaders", heads, rows) : noStandings(gameType, filter),
    );
    return standings;
  }

  /** @param {Filter} changes */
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
    ranking.allTime &&
      choice("Period", periods, period, (value) =>
        change({ daily: value === ALL_TIME ? ALL_TIME : lastDay }),
      ),
    choice("Players", kinds, filter.kind, (kind) => change({ kind })),
    setting &&
      choice(setting.label, setting.values, filter[setting.name], (value) =>
        change({ [setting.name]: value }),
      ),
  );
  await draw();
  screen.root.append(
    h("p", { class: "dateline" }, gameType.title),
    filters,
    h("section", { class: "card snug" }, stepper.el, sheet),
    note(
      `${ranking.rule} There are no accounts, so the boards rest on trust. `,
      h("a", { href: "#/me" }, "Set your name"),
    ),
  );
}
