// What every play screen has around its game: the header, the opening and the tools menu.
import { t } from "../lib/i18n.js";
import { CLASSIC, pageOf, under } from "../lib/rulesets.js";
import { refusedWith } from "../net/api.js";
import { loadGame } from "../net/games.js";
import { MoveQueue } from "../net/queue.js";
import { isDamaged } from "../net/request.js";
import { confirmAction } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { setHeader, toast } from "../ui/shell.js";
import { withStyles } from "../ui/styles.js";
import { holdScreen } from "../ui/waiting.js";
import { toggleReminder } from "./reminder.js";
import { resign } from "./resign.js";
import { canBeWatched, copyWatchLink } from "./watch-link.js";

/** @import {GameScreen, GameType, MenuItem, MoveMakers} from "../types.js" */

/** A game that is being given up takes no more moves. @param {MoveQueue<any>} queue */
function holdWhileResigning(queue) {
  /** @type {(() => void) | undefined} */
  let release;
  queue.onWaiting = () => {
    if (queue.awaits("resign") && !queue.confirmed.ended_at) {
      release ??= holdScreen(t("Ending this game…"));
    } else {
      release?.();
      release = undefined;
    }
  };
  queue.onWaiting();
}

/**
 * The header of a screen that belongs to a game.
 * @param {GameType} gameType @param {{title?: string, onHelp?: (event: Event) => void, menu?: () => MenuItem[]}} [options]
 */
export function setGameHeader(gameType, options) {
  const { title, accent } = gameType;
  setHeader({ title, accent, help: pageOf(gameType, "help"), ...options });
}

/** The strip has its room at once, so that the board does not jump. @param {GameScreen} screen @param {string} id */
async function addStrip({ root, gameType, signal }, id) {
  const { fillStrip } = await withStyles(import("./contest.js"), "ui/parts", "play/contest");
  const strip = root.appendChild(
    h("a", { class: "strip", href: `#/contests/${id}` }, t("Standings")),
  );
  fillStrip(strip, gameType, id, signal);
}

/**
 * Opens the game that an address names. If the player has no such game, or it is damaged, goes on
 * to one that can be played, and returns null. Afterwards `screen.gameType` has the game's ruleset.
 * @param {GameScreen} screen @param {MoveMakers} moves @returns {Promise<MoveQueue<any> | null>}
 */
export async function openGame(screen, moves) {
  const { gameType, params, signal, reopen } = screen;
  setGameHeader(gameType);
  try {
    const answer = await loadGame(gameType.name, params.id, signal);
    screen.gameType = under(gameType, answer.data);
    if (answer.data.contest) await addStrip(screen, answer.data.contest);
    const queue = new MoveQueue(answer, signal, { ...moves, resign });
    holdWhileResigning(queue);
    queue.onGone = reopen;
    return queue;
  } catch (error) {
    const damaged = isDamaged(error);
    if (!damaged && !refusedWith(error, 404)) throw error;
    toast(
      damaged
        ? t("That game is damaged, so here is another.")
        : t("That game was not found, so here is another."),
    );
    location.replace(`#/${gameType.name}`);
    return null;
  }
}

/** Says whether the game has ended. @param {MoveQueue<any>} queue */
async function resignNow(queue) {
  await queue.play(resign());
  return !!queue.confirmed.ended_at;
}

/** @param {MoveQueue<any>} queue @param {string} detail */
async function resignIfSure(queue, detail) {
  const sure = await confirmAction(t("Give up this game?"), detail, t("Give up"));
  return sure && resignNow(queue);
}

/** @param {GameType} gameType @param {import("../types.js").Game} game */
function titleOf(gameType, { contest, round, daily, retry, variant }) {
  if (contest) return t("Round {round}", { round: round ?? 1 });
  if (daily && variant !== CLASSIC.variant) {
    return `${gameType.title} · ${retry ? t("Retry") : t("Daily")}`;
  }
  if (daily) return retry ? t("Daily retry") : t("Daily puzzle");
  return gameType.title;
}

/**
 * @param {GameType} gameType @param {MoveQueue<any>} queue
 * @param {MenuItem[]} own The game's own tools, which come first.
 * @param {string} resigning What giving up does.
 */
export function setPlayMenu(gameType, queue, own, resigning) {
  /** @type {MenuItem} */
  const watch = { label: t("Copy Watch Link"), icon: "eye", run: () => copyWatchLink(queue.shown) };
  /** @type {MenuItem} */
  const giveUp = { label: t("Give Up"), icon: "flag", run: () => resignIfSure(queue, resigning) };
  const { contest } = queue.shown;
  /** @type {MenuItem} */
  const standings = { label: t("Standings"), icon: "trophy", href: `#/contests/${contest}` };
  const menu = () => [
    ...(contest ? [standings] : own),
    ...(canBeWatched(queue.shown) ? [watch] : []),
    ...(queue.shown.ended_at ? [] : [giveUp]),
  ];
  const variant = under(gameType, queue.shown);
  /** @param {Event} event */
  const onHelp = (event) => toggleReminder(event, variant, queue.shown);
  setGameHeader(variant, { menu, onHelp, title: titleOf(variant, queue.shown) });
}

/**
 * Ends the game in play to make way for another. False if the player keeps it.
 * @param {MoveQueue<any>} queue @param {boolean} begun Whether there is play to lose.
 */
export async function makeWay(queue, begun) {
  const { daily, challenge, contest, ranked, ended_at } = queue.shown;
  if (contest) {
    location.assign(`#/contests/${contest}`);
    return false;
  }
  if (!ended_at && (begun || daily || challenge)) {
    const stake = daily && ranked ? t("Only your first attempt at a daily puzzle is ranked.") : "";
    return resignIfSure(queue, `${t("Starting another ends this one.")} ${stake}`.trim());
  }
  return resignNow(queue);
}
