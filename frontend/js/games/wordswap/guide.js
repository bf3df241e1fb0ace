import { inContext, t } from "../../lib/i18n.js";
import { addressOf } from "../../net/games.js";
import { readPage } from "../../net/lists.js";
import { lesson, showHelpPage, walkThrough } from "../../play/help.js";
import { fill, h, set } from "../../ui/dom.js";
import { tileRow, tileRows } from "../../ui/tiles.js";
import { createTimeBar } from "./time-bar.js";

/**
 * A timed game does not wait while its player reads, so its bar comes along.
 * @param {HTMLAnchorElement} back The button that leaves the page. @param {AbortSignal} signal
 */
async function showRunningClock(back, signal) {
  const since = performance.now();
  /** @type {{items: import("./types.js").WordSwapSummary[]}} */
  const { items } = await readPage("/wordswap/games", 20, null, signal, { status: "playing" });
  const game = items.find(({ clock }) => clock?.mode === "live");
  if (!game?.clock) return;
  const status = h("p", { role: "status" }, t("Your game’s clock is running."));
  const onLow = () => fill(status, t("Your time is running low."));
  const bar = createTimeBar({ signal, onLow, onEmpty: () => fill(status, t("Time’s up.")) });
  back.before(status, bar.el);
  set(back, { href: addressOf(game) });
  fill(back, t("Back to your game"));
  bar.draw(game.clock, since);
}

/** @param {string} text */
export function scoreLesson(text) {
  const word = inContext("tile rows", "F4! R1! E1! N1! Z10! Y4!");
  const sum = word.split(/\D+/).reduce((total, value) => total + Number(value), 0);
  return lesson(t("Go long"), [tileRow(word), h("b", {}, `${sum} × 13 = ${sum * 13}`)], text);
}

export const keys = () => ({
  [inContext("key", "Arrows")]: t("Move around the board"),
  [inContext("key", "Enter")]: t("Pick a letter, or swap with it"),
  [inContext("key", "Escape")]: t("Put the letter down"),
});

const lessons = () => [
  lesson(
    t("Swap any two letters"),
    tileRows(inContext("tile rows", "C3 A1 V4* N1 T1* U1 / C3! A1! T1! N1 V4 U1")),
    t(
      "Tap one letter and then another, near or far, or drag one onto the other. Words have three to six letters and read across or down. They score, and new letters take their place.",
    ),
  ),
  scoreLesson(
    t(
      "Add up the letter values, then multiply by 3, 5, 8 or 13 for three, four, five or six letters. Two words from one swap both count double, three count triple, and four count fourfold.",
    ),
  ),
  lesson(
    t("Mind the bar"),
    [h("div", { class: "time-track", "aria-hidden": true }, h("div", { class: "time-fill" }))],
    t(
      "You start with a minute. Words win time back, but the bar holds a little less after each score. A swap that makes no word costs 5 seconds. With no timer, think as long as you like: each swap costs 2 seconds, so a miss costs 7.",
    ),
    t("Pause and Scramble open at 500 points. Use either, and both lock until you have 500 more."),
  ),
];

export const openGuide = () => walkThrough(lessons());

/** @type {import("../../types.js").ShowScreen} */
export async function showHelp(screen) {
  const back = showHelpPage(screen, lessons(), {
    ...keys(),
    [inContext("key", "Tab")]: t("Go on to Pause and Scramble"),
  });
  await showRunningClock(back, screen.signal);
}
