// How a screen opens, keeps its place in the address, and says that it cannot be shown.

import { inContext, t } from "../lib/i18n.js";
import { pageOf } from "../lib/rulesets.js";
import { ApiError } from "../net/api.js";
import { isPupil } from "../net/pupil.js";
import { setGameHeader } from "../play/screen.js";
import { fill, h } from "../ui/dom.js";
import { actions, linkButton } from "../ui/parts.js";
import { announce, setHeader } from "../ui/shell.js";
import { tileRow } from "../ui/tiles.js";

/** @import {GameScreen, GameType, MenuItem, Screen} from "../types.js" */

/** @type {MenuItem} */
const RESULTS = { label: t("Your Results"), icon: "check", href: "#/me" };

/** @type {MenuItem} */
const LEADERBOARD = { label: t("Leaderboard"), icon: "flag", href: "#/leaderboard" };

/** @param {GameType} gameType @returns {MenuItem[]} */
const menuOf = (gameType) => [
  { label: t("Today’s Puzzle"), icon: "target", href: pageOf(gameType, "daily") },
  { label: t("Archive"), icon: "search", href: pageOf(gameType, "archive") },
  ...(isPupil() ? [] : [LEADERBOARD]),
  RESULTS,
];

/** @param {Screen & {gameType?: GameType}} screen @param {string} title @param {string} className */
export function openPage({ root, gameType }, title, className) {
  if (gameType) setGameHeader(gameType, { title, menu: () => menuOf(gameType) });
  else setHeader({ title, menu: () => [RESULTS] });
  root.className = className;
}

/**
 * Notes a setting in the address, for reloads and links, without adding a step to Back.
 * @param {Screen} screen @param {Record<string, string>} changes
 */
export function noteInAddress({ query, signal }, changes) {
  if (signal.aborted) return;
  for (const [name, value] of Object.entries(changes)) query.set(name, value);
  history.replaceState(null, "", `${location.hash.split("?")[0]}?${query}`);
}

/**
 * Replaces a screen with the reason why it cannot be shown, and a way on.
 * @param {Screen} screen @param {{tiles: string, title: string, detail: string}} reason
 * @param {[string, string]} onward An address and its label.
 */
export function showRefusal({ root }, { tiles, title, detail }, onward) {
  root.className = "page refusal";
  fill(
    root,
    h("div", { class: "picture" }, tileRow([...tiles].join(" "))),
    h("h2", {}, title),
    h("p", {}, detail),
    actions(linkButton(...onward, true)),
  );
  announce(title);
}

/** What to say of each kind of link to somebody's game. */
const LINKS = {
  game: {
    missing: t("No such game"),
    daily: t(
      "This is a daily puzzle that people are still playing. Its game opens once its date has ended everywhere on Earth.",
    ),
    contest: t(
      "This game is part of a contest that people are still playing. It opens when the contest closes.",
    ),
  },
  replay: {
    missing: t("No such replay"),
    daily: t(
      "This is a daily puzzle that people are still playing. Its replay opens once its date has ended everywhere on Earth.",
    ),
    contest: t(
      "This game is part of a contest that people are still playing. Its replay opens when the contest closes.",
    ),
  },
  challenge: {
    missing: t("No such challenge"),
    daily: t(
      "This is a daily puzzle that people are still playing. Its challenge opens once its date has ended everywhere on Earth.",
    ),
    contest: t(
      "This game is part of a contest that people are still playing. Its challenge opens when the contest closes.",
    ),
  },
};

/**
 * Explains why somebody's game cannot be opened. Any other error is thrown on.
 * @param {GameScreen} screen @param {unknown} error @param {keyof typeof LINKS} what
 */
export function refuseGame(screen, error, what) {
  const code = error instanceof ApiError && error.code;
  const reasons = {
    daily_embargo: {
      tiles: inContext("tiles", "HUSH"),
      title: t("No spoilers yet"),
      detail: LINKS[what].daily,
    },
    contest_embargo: {
      tiles: inContext("tiles", "HUSH"),
      title: t("No spoilers yet"),
      detail: LINKS[what].contest,
    },
    not_found: {
      tiles: inContext("tiles", "LOST"),
      title: LINKS[what].missing,
      detail: t("The link may be cut short, or its player may have deleted their games."),
    },
  };
  if (code !== "daily_embargo" && code !== "contest_embargo" && code !== "not_found") throw error;
  showRefusal(screen, reasons[code], [pageOf(screen.gameType, "daily"), t("Today’s puzzle")]);
}
