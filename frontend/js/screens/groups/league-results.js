// A league's results: one day's squares side by side, a week's table, and past winners.
import { addDays, formatDay } from "../../lib/calendar.js";
import { HOUR_MS, localDay } from "../../lib/dates.js";
import { formatList, formatNumber } from "../../lib/format.js";
import { plural, t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { ordinal } from "../../lib/ordinal.js";
import { pageOf } from "../../lib/rulesets.js";
import { readItems } from "../../net/groups.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { card, linkButton, note, table, tableRow, userText } from "../../ui/parts.js";
import { setAccent } from "../../ui/shell.js";
import { squareKey, squareRow } from "../../ui/squares.js";
import { createStepper } from "../../ui/stepper.js";
import { gameOf } from "../contests/live.js";
import { rows } from "./parts.js";

/** @import {Schemas} from "../../types.js" */
/** @import {Group} from "../../net/groups.js" */
/** @import {Child} from "../../ui/dom.js" */

/** @param {string} day */
const mondayOf = (day) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

/** An ISO week belongs to the year of its Thursday. @param {string} monday */
function isoWeek(monday) {
  const thursday = addDays(monday, 3);
  const year = thursday.slice(0, 4);
  const weeks = Math.floor((Date.parse(thursday) - Date.parse(year)) / (7 * 24 * HOUR_MS));
  return `${year}-W${`${weeks + 1}`.padStart(2, "0")}`;
}

/** @param {string} monday */
const weekTitle = (monday) =>
  t("Week of {date}", { date: formatDay(monday, { day: "numeric", month: "long" }) });

/** @param {{name: string}} member */
const nameOf = ({ name }) => userText(playerName(name));

/**
 * A card that steps back from the latest day or week to the first.
 * @param {"day" | "week"} unit @param {string} first @param {string} last
 * @param {(day: string) => Promise<{title: string, content: Child[]}>} load
 */
async function steppingCard(unit, first, last, load) {
  let wanted = last;
  const stepper = createStepper(unit, (step) => {
    const next = addDays(wanted, step * (unit === "week" ? 7 : 1));
    return next >= first && next <= last && show(next);
  });
  const place = h("div", { class: "paged" });
  /** @param {string} day */
  async function show(day) {
    wanted = day;
    const { title, content } = await load(day);
    if (day !== wanted) return;
    stepper.draw(title, { first: day <= first, last: day >= last });
    fill(place, ...content);
  }
  await show(last);
  return h("section", { class: "card" }, stepper.el, place);
}

/** @param {Schemas["LeagueDaily"]} daily @param {Group} league @param {string} day */
async function dailyResults({ game, variant, withheld, items }, { language }, day) {
  const gameType = gameOf({ game, variant, language });
  const [{ describe }, own] = await Promise.all([
    gameType.load.contest(),
    gameType.load.result?.(),
  ]);
  /** @type {Map<string, import("../../ui/squares.js").Square>} */
  const kinds = new Map();
  const results = items.map((item) => {
    const { result, played, you } = item;
    const squares = result && own?.gradedSquares?.({ variant, grades: result.grades });
    for (const each of squares || []) if (each.look !== "unplayed") kinds.set(each.name, each);
    return h(
      "li",
      { "data-you": you },
      h("b", {}, result && h("span", { class: "muted" }, ordinal(result.rank), " "), nameOf(item)),
      h("small", {}, result ? describe(result) : played ? t("Played") : t("Not played")),
      squares && squareRow(playerName(item.name), squares),
    );
  });
  const toPlay = day === localDay() && items.some(({ you, played }) => you && !played);
  const section = h(
    "section",
    { class: "league-daily", "aria-label": gameType.title },
    h("h3", {}, gameType.title),
    h("ul", {}, ...results),
    kinds.size > 0 && squareKey([...kinds.values()]),
    withheld &&
      note(
        t("You see the others’ results once you have finished it, or its date is over everywhere."),
      ),
    toPlay &&
      linkButton(
        pageOf(gameType, "daily"),
        t("Play today’s {game}", { game: gameType.title }),
        true,
      ),
  );
  setAccent(section, gameType.accent ?? "");
  return section;
}

/** @param {Group} league */
const firstDay = ({ created_at }) => localDay(new Date(created_at));

/** @param {Group} league @param {AbortSignal} signal */
export const dayCard = (league, signal) =>
  steppingCard("day", firstDay(league), localDay(), async (day) => {
    /** @type {Schemas["LeagueDay"]} */
    const { items } = await readItems(`/${league.id}/day?daily=${day}`, signal);
    const dailies = await Promise.all(items.map((each) => dailyResults(each, league, day)));
    const date = formatDay(day, { weekday: "long", day: "numeric", month: "long" });
    const content = [h("div", { class: "league-dailies" }, ...dailies)];
    return { title: day === localDay() ? t("Today") : date, content };
  });

/** @param {Schemas["LeagueRow"]} row */
function weekRow(row) {
  const name = h(
    "span",
    {},
    row.points > 0 && h("span", { class: "muted" }, ordinal(row.rank), " "),
    nameOf(row),
  );
  const el = tableRow([name, formatNumber(row.days), h("b", {}, formatNumber(row.points))]);
  el.toggleAttribute("data-you", row.you);
  return el;
}

/** @param {Group} league @param {AbortSignal} signal */
export function weekCard(league, signal) {
  const current = mondayOf(localDay());
  return steppingCard("week", mondayOf(firstDay(league)), current, async (monday) => {
    /** @type {Schemas["LeagueTable"]} */
    const { items, withheld } = await readItems(
      `/${league.id}/table?week=${isoWeek(monday)}`,
      signal,
    );
    const heads = [t("Member"), t("Days"), t("Points")];
    const content = [
      items.length
        ? table(t("The week’s table"), "league-table", heads, items.map(weekRow))
        : note(t("Nobody played in this week.")),
      withheld > 0 &&
        note(
          plural(
            withheld,
            "{count} puzzle that you have not finished is not counted here yet.",
            "{count} puzzles that you have not finished are not counted here yet.",
          ),
        ),
      note(t("Each puzzle gives a point for playing, and one for each member beaten.")),
    ];
    return { title: monday === current ? t("This week") : weekTitle(monday), content };
  });
}

/** Null until a week has ended. @param {Group} league @param {AbortSignal} signal */
export async function winnersCard({ id }, signal) {
  /** @type {Schemas["LeagueWinners"]} */
  const { items } = await readItems(`/${id}/winners`, signal);
  const weeks = items.map(({ monday, winners }) => {
    // The two marks keep a right-to-left name from reordering its neighbours.
    const names = formatList(winners.map(({ name }) => `\u2068${playerName(name)}\u2069`));
    const points = plural(winners[0].points, "{count} point", "{count} points");
    const about = h("small", {}, `${weekTitle(monday)} · ${points}`);
    return h(
      "li",
      { class: "past-winner" },
      icon("trophy"),
      h("div", {}, h("b", {}, names), about),
    );
  });
  return weeks.length ? card(t("Past winners"), rows(t("Past winners"), weeks)) : null;
}
