// A calendar of daily puzzles.

import { addDays, FIRST_DAY, formatDay, formatDayEnd, isDay } from "../lib/calendar.js";
import { dayBegins, HOUR_MS, localDay, utcDay, whenChanged } from "../lib/dates.js";
import { t } from "../lib/i18n.js";
import { pageOf } from "../lib/rulesets.js";
import { gamesSince } from "../net/lists.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { note, table } from "../ui/parts.js";
import { createStepper } from "../ui/stepper.js";
import { fullTitle } from "./describe.js";
import { noteInAddress, openPage } from "./page.js";

/** @import {GameScreen, GameSummary, GameType} from "../types.js" */

const A_MONDAY = "2024-01-01";
const WEEKDAYS = Array.from({ length: 7 }, (_, index) =>
  formatDay(addDays(A_MONDAY, index), { weekday: "short" }),
);
const MARKS = /** @type {const} */ ({ done: "check", begun: "pause", resigned: "flag" });

/** @param {GameSummary} attempt */
function markOf({ ended_at, status }) {
  if (!ended_at) return "begun";
  return status === "resigned" ? "resigned" : "done";
}

/** @param {GameType} gameType @param {string} day @param {GameSummary[]} games */
function dayTile(gameType, day, games) {
  const number = Number(day.slice(8));
  if (day > localDay()) return h("span", { class: "day" }, number);
  const attempts = games.filter((each) => each.daily === day);
  const attempt = attempts.find((each) => !each.ended_at) ?? attempts.at(-1);
  const mark = attempt && markOf(attempt);
  const outcome = attempt && (attempt.ended_at ? gameType.outcome(attempt) : t("In play"));
  const link = {
    class: "day",
    href: pageOf(gameType, `daily/${day}`),
    "aria-label": outcome ? `${formatDay(day)}: ${outcome}` : formatDay(day),
    "aria-current": day === localDay() ? "date" : null,
    "data-mark": mark,
  };
  return h("a", link, number, mark && icon(MARKS[mark]));
}

/** @param {string} month Such as "2027-03". @param {(day: string) => Node} drawDay */
function calendar(month, drawDay) {
  const first = `${month}-01`;
  const weeks = [];
  let monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monday.slice(0, 7) <= month; monday = addDays(monday, 7)) {
    const days = WEEKDAYS.map((_, index) => addDays(monday, index));
    weeks.push(
      h("tr", {}, ...days.map((day) => h("td", {}, day.startsWith(month) && drawDay(day)))),
    );
  }
  return table(t("Puzzles by date"), "calendar", WEEKDAYS, weeks);
}

/** The oldest date that has not ended everywhere. */
const oldestRanked = () => utcDay(Date.now() - 12 * HOUR_MS);

function rankingRule() {
  const day = oldestRanked();
  const name = formatDay(day, { day: "numeric", month: "long" });
  return note(
    t(
      "A first attempt is ranked, and counts towards a streak, if you finish it before its date has ended everywhere.",
    ),
    " ",
    t("For {day} that is {time}. Earlier puzzles are unranked.", {
      day: name,
      time: formatDayEnd(day),
    }),
  );
}

/** @param {GameScreen} screen */
export async function showArchive(screen) {
  openPage(screen, t("Archive"), "page invitation");
  const { gameType } = screen;
  const { done, resigned } = gameType.labels;
  const [earliest, latest] = [FIRST_DAY, localDay()].map((day) => day.slice(0, 7));
  const asked = screen.query.get("month") ?? "";
  let month = isDay(`${asked}-01`) && asked >= earliest && asked <= latest ? asked : latest;
  const sheet = h("div");
  const stepper = createStepper("month", (step) => {
    month = addDays(`${month}-15`, step * 30).slice(0, 7);
    noteInAddress(screen, { month });
    return draw();
  });

  async function draw() {
    const wanted = month;
    const title = formatDay(`${month}-01`, { month: "long", year: "numeric" });
    stepper.draw(title, { first: month === earliest, last: month === latest });
    sheet.inert = true;
    const games = await gamesSince(
      gameType.name,
      dayBegins(`${month}-01`),
      screen.signal,
      gameType.ruleset,
    );
    if (wanted !== month) return;
    sheet.inert = false;
    fill(
      sheet,
      calendar(month, (day) => dayTile(gameType, day, games)),
    );
  }

  await draw();
  screen.root.append(
    h("p", { class: "dateline" }, h("small", {}, fullTitle(gameType)), t("A puzzle for every day")),
    h("section", { class: "card snug" }, stepper.el, sheet),
    h(
      "p",
      { class: "note key" },
      h("span", {}, icon(MARKS.done), done),
      h("span", {}, icon(MARKS.begun), t("In play")),
      resigned && h("span", {}, icon(MARKS.resigned), resigned),
    ),
    rankingRule(),
  );
  whenChanged(() => localDay() + oldestRanked(), screen.signal, screen.reopen);
}
