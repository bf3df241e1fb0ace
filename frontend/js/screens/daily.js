import { startCard } from "../games/wordswap/play.js";
import {
  dayBegins,
  dayEnds,
  FIRST_DAY,
  formatDay,
  isDay,
  localDay,
  msUntilTomorrow,
} from "../lib/dates.js";
import { api, refusedWith } from "../net/api.js";
import { createGame } from "../net/games.js";
import { addressOf, figuresOf, gamesSince } from "../net/lists.js";
import { resultTools } from "../play/result-tools.js";
import { fill, formatDuration, h } from "../ui/dom.js";
import { actions, figures, linkButton, note, workButton } from "../ui/parts.js";
import { GAME_TITLES } from "../ui/shell.js";
import { gameOf, openPage, showRefusal } from "./page.js";

/** @import {GameName, Schemas, Screen} from "../types.js" */
/** @import {Summary} from "../net/lists.js" */

/** @param {Screen} screen @param {string} day */
function refuseDay(screen, day) {
  const early = {
    tiles: "SOON",
    title: "Not out yet",
    detail: `The puzzle of ${formatDay(day)} opens when that date has begun somewhere on Earth.`,
  };
  const unknown = {
    tiles: "WHEN",
    title: "No puzzle for that date",
    detail: `There is one for every day since ${formatDay(FIRST_DAY)}.`,
  };
  const reason = isDay(day) && day >= FIRST_DAY ? early : unknown;
  showRefusal(screen, reason, [`#/${gameOf(screen)}/archive`, "Open the archive"]);
}

/** @param {Screen} screen @param {string} day @param {string} [clock] */
async function deal(screen, day, clock) {
  try {
    location.replace(await createGame(gameOf(screen), { daily: day, clock }, screen.signal));
  } catch (error) {
    if (!refusedWith(error, 422)) throw error;
    refuseDay(screen, day);
  }
}

/** @param {GameName} game @param {string} day */
const dateline = (game, day) =>
  h(
    "p",
    { class: "dateline" },
    h("small", {}, GAME_TITLES[game]),
    formatDay(day, { dateStyle: "full" }),
  );

/** Deals at once, unless a clock would start running. @param {Screen} screen @param {string} day */
async function begin(screen, day, again = false) {
  if (gameOf(screen) === "gallimaufry") return deal(screen, day);
  if (Date.now() < dayBegins(day)) return refuseDay(screen, day);
  const ranked = !again && Date.now() < dayEnds(day);
  const start = startCard((clock) => deal(screen, day, clock));
  fill(
    screen.root,
    dateline("wordswap", day),
    start,
    note(ranked ? "Only your first attempt is ranked." : "This attempt is unranked."),
  );
  if (again) start.querySelector("button")?.focus();
}

/** @param {GameName} game @param {AbortSignal} signal */
function countdown(game, signal) {
  const line = note();
  const due = Date.now() + msUntilTomorrow();
  const timer = setInterval(tick, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  function tick() {
    const left = due - Date.now();
    if (left > 0) return fill(line, "Next puzzle in ", h("b", {}, formatDuration(left)));
    clearInterval(timer);
    fill(line, h("a", { href: `#/${game}/daily/${localDay()}` }, "A new puzzle is out"));
  }
  tick();
  return line;
}

/** @param {Screen} screen @param {string} day @param {Summary} first */
async function showResult(screen, day, first) {
  const { game } = first;
  const { root, signal } = screen;
  /** @type {Schemas["Stats"]} */
  const stats = await api("GET", `/players/me/stats?today=${localDay()}`, { signal });
  const { streak } = stats[game];
  fill(
    root,
    dateline(game, day),
    h(
      "section",
      { class: "card", "aria-label": "Result" },
      h("h2", {}, first.status === "won" ? "You solved this one" : "You have played this one"),
      figures(figuresOf(first)),
      resultTools(first),
    ),
    streak > 0 && h("p", { class: "streak" }, `${streak}-day streak`),
    day === localDay() && countdown(game, signal),
    actions(
      linkButton(`#/${game}/archive`, "Play a past puzzle", true),
      linkButton(addressOf(first), game === "wordswap" ? "See your words" : "See the answers"),
      workButton("Retry, unranked", () => begin(screen, day, true)),
    ),
  );
}

/** @param {Screen} screen */
export async function showDaily(screen) {
  openPage(screen, "Daily puzzle", "page invitation");
  const day = screen.params.date ?? localDay();
  if (!isDay(day) || day < FIRST_DAY) return refuseDay(screen, day);
  const attempts = await gamesSince(gameOf(screen), 0, screen.signal, { daily: day });
  if (!attempts.length) return begin(screen, day);
  if (!attempts[0].ended_at) return location.replace(addressOf(attempts[0]));
  await showResult(screen, day, attempts[attempts.length - 1]);
}
