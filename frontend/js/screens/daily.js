import { FIRST_DAY, formatDay, isDay, msUntilTomorrow } from "../lib/calendar.js";
import { dayBegins, dayEnds, localDay, whenChanged } from "../lib/dates.js";
import { formatDuration } from "../lib/format.js";
import { pageOf } from "../lib/rulesets.js";
import { api, refusedWith } from "../net/api.js";
import { addressOf, createGame } from "../net/games.js";
import { gamesSince } from "../net/lists.js";
import { resultCard } from "../play/result.js";
import { resultTools } from "../play/result-tools.js";
import { fill, h } from "../ui/dom.js";
import { actions, linkButton, note, workButton } from "../ui/parts.js";
import { openPage, showRefusal } from "./page.js";

/** @import {GameScreen, GameSummary, GameType, Schemas} from "../types.js" */

/** @param {GameScreen} screen @param {string} day */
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
  showRefusal(screen, reason, [pageOf(screen.gameType, "archive"), "Open the archive"]);
}

/** @param {GameScreen} screen @param {string} day @param {object} [options] */
async function deal(screen, day, options) {
  try {
    location.replace(
      await createGame(
        screen.gameType.name,
        { ...options, ...screen.gameType.ruleset, daily: day },
        screen.signal,
      ),
    );
  } catch (error) {
    if (!refusedWith(error, 422)) throw error;
    refuseDay(screen, day);
  }
}

/** @param {GameType} gameType @param {string} day */
const dateline = (gameType, day) =>
  h(
    "p",
    { class: "dateline" },
    h("small", {}, gameType.title),
    formatDay(day, { dateStyle: "full" }),
  );

/** Deals at once, unless the game has a card that comes first. @param {GameScreen} screen @param {string} day */
async function begin(screen, day, again = false) {
  const { gameType } = screen;
  if (!gameType.load.start) return deal(screen, day);
  if (Date.now() < dayBegins(day)) return refuseDay(screen, day);
  const isRanked = () => !again && Date.now() < dayEnds(day);
  whenChanged(isRanked, screen.signal, screen.reopen);
  const { startCard } = await gameType.load.start();
  const start = startCard((options) => deal(screen, day, options));
  fill(
    screen.root,
    dateline(gameType, day),
    start,
    note(
      isRanked()
        ? "Only your first attempt is ranked. It must end before the puzzle closes."
        : "This attempt is unranked.",
    ),
  );
  if (again) start.querySelector("button")?.focus();
}

/** @param {GameType} gameType @param {AbortSignal} signal */
function countdown(gameType, signal) {
  const line = note();
  const due = Date.now() + msUntilTomorrow();
  const timer = setInterval(tick, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  function tick() {
    const left = due - Date.now();
    if (left > 0) return fill(line, "Next puzzle in ", h("b", {}, formatDuration(left)));
    clearInterval(timer);
    fill(line, h("a", { href: pageOf(gameType, `daily/${localDay()}`) }, "A new puzzle is out"));
  }
  tick();
  return line;
}

/** @param {GameScreen} screen @param {string} day @param {GameSummary} first */
async function showResult(screen, day, first) {
  const { root, gameType, signal } = screen;
  /** @type {Schemas["Stats"]} */
  const stats = await api("GET", `/players/me/stats?today=${localDay()}`, { signal });
  const { streak } = stats[first.game];
  const title = first.status === "won" ? "You solved this one" : "You have played this one";
  fill(
    root,
    dateline(gameType, day),
    resultCard(gameType, first, title, resultTools(gameType, first)),
    streak > 0 && h("p", { class: "streak" }, `${streak}-day streak`),
    day === localDay() && countdown(gameType, signal),
    actions(
      linkButton(pageOf(gameType, "archive"), "Play a past puzzle", true),
      linkButton(addressOf(first), gameType.labels.reopen),
      workButton("Retry, unranked", () => begin(screen, day, true)),
    ),
  );
}

/** @param {GameScreen} screen */
export async function showDaily(screen) {
  openPage(screen, "Daily puzzle", "page invitation");
  const day = screen.params.date ?? localDay();
  if (!isDay(day) || day < FIRST_DAY) return refuseDay(screen, day);
  const { name, load, ruleset } = screen.gameType;
  const [attempts] = await Promise.all([
    gamesSince(name, 0, screen.signal, { daily: day, ...ruleset }),
    load.start?.(),
  ]);
  if (!attempts.length) {
    if (!screen.params.date) whenChanged(localDay, screen.signal, screen.reopen);
    return begin(screen, day);
  }
  if (!attempts[0].ended_at) return location.replace(addressOf(attempts[0]));
  await showResult(screen, day, attempts[attempts.length - 1]);
}
