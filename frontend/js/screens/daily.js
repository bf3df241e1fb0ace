import { FIRST_DAY, formatDay, isDay } from "../lib/calendar.js";
import { dayBegins, dayEnds, localDay, whenChanged } from "../lib/dates.js";
import { inContext, t } from "../lib/i18n.js";
import { pageOf } from "../lib/rulesets.js";
import { refusedWith } from "../net/api.js";
import { addressOf, createGame } from "../net/games.js";
import { readAttemptsOn } from "../net/lists.js";
import { resultCard } from "../play/result.js";
import { fill, h } from "../ui/dom.js";
import { actions, linkButton, note, workButton } from "../ui/parts.js";
import { fullTitle } from "./describe.js";
import { openPage, showRefusal } from "./page.js";

/** @import {GameScreen, GameSummary, GameType} from "../types.js" */

/** @param {GameScreen} screen @param {string} day */
function refuseDay(screen, day) {
  const reason =
    isDay(day) && day >= FIRST_DAY
      ? {
          tiles: inContext("tiles", "SOON"),
          title: t("Not out yet"),
          detail: t("The puzzle of {day} opens when that date has begun somewhere on Earth.", {
            day: formatDay(day),
          }),
        }
      : {
          tiles: inContext("tiles", "WHEN"),
          title: t("No puzzle for that date"),
          detail: t("There is one for every day since {day}.", { day: formatDay(FIRST_DAY) }),
        };
  showRefusal(screen, reason, [pageOf(screen.gameType, "archive"), t("Open the archive")]);
}

/** @param {GameScreen} screen @param {string} day @param {object} [options] */
async function deal(screen, day, options) {
  const { name, ruleset } = screen.gameType;
  try {
    location.replace(await createGame(name, { ...options, ...ruleset, daily: day }, screen.signal));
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
    h("small", {}, fullTitle(gameType)),
    formatDay(day, { dateStyle: "full" }),
  );

/** A game's time runs from its deal, so a newcomer reads the guide first. @param {GameScreen} screen @param {string} day */
async function dealAfterGuide(screen, day) {
  const { root, gameType, signal } = screen;
  const { offerGuide } = await gameType.load.guide();
  signal.throwIfAborted();
  fill(root, dateline(gameType, day));
  await offerGuide?.();
  signal.throwIfAborted();
  await deal(screen, day);
}

/** Deals at once, unless the game has a card that comes first. @param {GameScreen} screen @param {string} day */
async function begin(screen, day, again = false) {
  const { gameType } = screen;
  if (Date.now() < dayBegins(day)) return refuseDay(screen, day);
  if (!gameType.load.start) return again ? deal(screen, day) : dealAfterGuide(screen, day);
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
        ? t("Only your first attempt is ranked. It must end before the puzzle closes.")
        : t("This attempt is unranked."),
    ),
  );
  if (again) start.querySelector("button")?.focus();
}

/** @param {GameScreen} screen @param {string} day @param {GameSummary} first */
function showResult(screen, day, first) {
  const { root, gameType } = screen;
  const title = first.status === "won" ? t("You solved this one") : t("You have played this one");
  fill(
    root,
    dateline(gameType, day),
    resultCard(gameType, first, title),
    actions(
      linkButton(addressOf(first), gameType.labels.reopen),
      workButton(t("Retry, unranked"), () => begin(screen, day, true)),
    ),
  );
}

/** @param {GameScreen} screen */
export async function showDaily(screen) {
  openPage(screen, t("Daily puzzle"), "page invitation");
  const { gameType, signal } = screen;
  const day = screen.params.date ?? localDay();
  if (!isDay(day) || day < FIRST_DAY) return refuseDay(screen, day);
  const [attempts] = await Promise.all([
    readAttemptsOn(gameType, day, signal),
    gameType.load.start?.(),
  ]);
  if (!attempts.length) {
    if (!screen.params.date) whenChanged(localDay, signal, screen.reopen);
    return begin(screen, day);
  }
  if (!attempts[0].ended_at) return location.replace(addressOf(attempts[0]));
  showResult(screen, day, attempts[attempts.length - 1]);
}
