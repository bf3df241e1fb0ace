// What every screen of one contest begins with: the contest, its game, and its news as it comes.

import { GAME_TYPES } from "../../games/list.js";
import { inContext, t } from "../../lib/i18n.js";
import { pageOf, under } from "../../lib/rulesets.js";
import { hasPlayer, refusedWith } from "../../net/api.js";
import {
  followContest,
  isFinished,
  readContest,
  readStandings,
  wasRemoved,
} from "../../net/contests.js";
import { sleep } from "../../net/request.js";
import { beginWait, trackOutage } from "../../net/server.js";
import { anySignal } from "../../net/signals.js";
import { listenAfterLeaving } from "../../play/rematch.js";
import { closeDialogs } from "../../ui/dialog.js";
import { byId } from "../../ui/dom.js";
import { setHeader } from "../../ui/shell.js";
import { showRefusal } from "../page.js";

/** @import {Contest, ContestModule, ContestNews, Entrant, GameType, Screen} from "../../types.js" */

/**
 * @typedef {object} Live
 * @property {Contest} contest
 * @property {(Entrant & {here?: boolean | null})[]} items The standings. An entrant's own page has
 *   only the leaders and the rows near theirs, until `followAllRows` is called.
 * @property {number} [here] Before the start, how many entrants have the contest open.
 * @property {() => void} followAllRows
 * @property {GameType} gameType
 * @property {ContestModule} module
 * @property {(work: () => Promise<unknown>) => Promise<void>} change Changes the contest, and
 *   makes sure that the screen shows the change even if the stream has died unnoticed.
 */

/** How long to wait for the stream's first news, and for news of a change, before asking. */
const [FIRST_NEWS_MS, NEWS_MS] = [3000, 1000];
const READMISSION_CHECK_MS = 3000;

/** @param {{game: string, variant?: string, language?: string}} contest */
export const gameOf = (contest) =>
  under(/** @type {GameType} */ (GAME_TYPES.find(({ name }) => name === contest.game)), contest);

/** @param {Screen} screen */
function showGone(screen) {
  const detail = t("It has been deleted, or you are not in it. To join one, use its link or code.");
  closeDialogs();
  setHeader({ title: t("Play together") });
  showRefusal(screen, { tiles: inContext("tiles", "GONE"), title: t("No such contest"), detail }, [
    "#/together",
    t("Play together"),
  ]);
}

/** @param {Screen} screen */
function showRemoved(screen) {
  const detail = t("You keep your games. If it was a mistake, ask the host to let you back in.");
  closeDialogs();
  setHeader({ title: t("Play together") });
  showRefusal(
    screen,
    { tiles: inContext("tiles", "OUT"), title: t("The host has removed you"), detail },
    ["#/together", t("Play together")],
  );
  const { params, signal, reopen } = screen;
  const check = () =>
    document.hidden || readContest(params.id, signal, true).then(reopen, () => {});
  const timer = setInterval(check, READMISSION_CHECK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** Whether the news says something that the contest, as it was read, does not. @param {Contest} contest @param {ContestNews} news */
function isOutdated(contest, { status, locked, rematch, closes_at, entrants, items }) {
  const own = items.find(({ you, left }) => you && !left);
  const { attempts } = contest;
  return (
    status !== contest.status ||
    locked !== contest.locked ||
    closes_at !== contest.closes_at ||
    // Somebody may have been removed, or let back in.
    (contest.host && entrants < contest.entrants) ||
    (contest.removed.length > 0 && entrants > contest.entrants) ||
    rematch !== contest.rematch ||
    (own?.entrant ?? null) !== contest.entrant ||
    (!!own && own.begun !== attempts.length > 0) ||
    (!!own && own.rounds_finished !== attempts.filter(isFinished).length)
  );
}

/** Gives the focus to the control that replaces the one that had it. @param {HTMLElement} root @param {() => void} draw */
function keepingFocus(root, draw) {
  const focused = document.activeElement;
  const wasHere = root.contains(focused);
  draw();
  if (!wasHere || document.activeElement !== document.body) return;
  const nameOf = (/** @type {Element | null} */ it) =>
    it?.id || it?.getAttribute("aria-label") || it?.textContent;
  const controls = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("a, button, summary")]);
  const successor = controls.find((control) => nameOf(control) === nameOf(focused));
  (successor ?? byId("title")).focus({ preventScroll: true });
}

/**
 * Draws the contest of the address, and again at each piece of news.
 * @param {Screen} screen @param {string} className
 * @param {(live: Live) => (() => void)} build Lays the screen out, and returns the function that redraws it.
 */
export async function showLive(screen, className, build) {
  const { root, params, signal, reopen } = screen;
  const outage = trackOutage();
  let isGone = false;
  /** @param {unknown} error */
  function gone(error) {
    if (!refusedWith(error, 404)) throw error;
    if (isGone) return;
    isGone = true;
    (wasRemoved(error) ? showRemoved : showGone)(screen);
  }
  if (!(await hasPlayer())) return showGone(screen);
  const contest = await readContest(params.id, signal).catch(gone);
  if (!contest) return;
  const [gameType, isHost] = [gameOf(contest), contest.host];
  const module = await gameType.load.contest();
  /** @type {Live} */
  const live = { contest, items: [], gameType, module, change, followAllRows: () => follow("all") };
  setHeader({
    title: gameType.shortTitle,
    accent: gameType.accent,
    help: pageOf(gameType, "help"),
  });
  root.className = className;
  /** @type {(() => void) | undefined} */
  let draw;
  let [heard, reads] = [0, 0];
  const wait = beginWait();
  signal.addEventListener("abort", wait.end);

  /** @param {ContestNews} news */
  async function hear(news) {
    outage.end();
    heard++;
    live.items = news.items;
    live.here = news.here ?? undefined;
    if (isOutdated(live.contest, news)) {
      const turn = ++reads;
      const read = await readContest(params.id, signal, true).catch(() => null);
      if (read && turn === reads) live.contest = read;
    }
    live.contest.entrants = news.entrants;
    show();
  }
  function show() {
    wait.end();
    if (signal.aborted || isGone) return;
    // Another tab has changed the player.
    if (live.contest.host !== isHost) return reopen();
    draw ??= build(live);
    keepingFocus(root, draw);
  }
  /** Asks how things stand, unless the stream says so first. @param {number} since @param {number} ms */
  async function catchUp(since, ms) {
    if (heard === since) await sleep(ms);
    if (heard !== since || isGone) return;
    const read = await readContest(params.id, signal);
    const items = await readStandings(params.id, signal);
    if (heard !== since) return;
    Object.assign(live, { contest: read, items });
    show();
  }
  /** @param {() => Promise<unknown>} work */
  async function change(work) {
    const since = heard;
    await work();
    show();
    await catchUp(since, NEWS_MS);
  }
  let stream = new AbortController();
  /** @param {"near" | "all"} rows */
  function follow(rows) {
    stream.abort();
    stream = new AbortController();
    followContest(params.id, anySignal(signal, stream.signal), hear, outage.begin, rows)
      .catch(gone)
      .finally(outage.end);
  }
  follow(isHost || className === "big-screen" ? "all" : "near");
  listenAfterLeaving(contest.id, signal, () => !isHost && !isGone && !live.contest.rematch);
  catchUp(0, FIRST_NEWS_MS).catch(gone).finally(wait.end);
}
