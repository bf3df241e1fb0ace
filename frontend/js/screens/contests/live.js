// What every screen of one contest begins with: the contest, its game, and its news as it comes.
import { GAME_TYPES } from "../../games/list.js";
import { hasPlayer, refusedWith } from "../../net/api.js";
import { followContest, readContest } from "../../net/contests.js";
import { beginOutage } from "../../net/server.js";
import { setHeader } from "../../ui/shell.js";
import { showRefusal } from "../page.js";

/** @import {Contest, ContestModule, Entrant, GameType, Screen} from "../../types.js" */

/**
 * @typedef {object} Live
 * @property {Contest} contest
 * @property {Entrant[]} items The standings.
 * @property {GameType} gameType
 * @property {ContestModule} module
 */

/** @param {{game: string}} contest */
export const gameOf = ({ game }) =>
  /** @type {GameType} */ (GAME_TYPES.find(({ name }) => name === game));

/** @param {Screen} screen */
function showGone(screen) {
  const detail = "It has been deleted, or you are not in it. To join one, use its link or code.";
  setHeader({ title: "Play together" });
  showRefusal(screen, { tiles: "GONE", title: "No such contest", detail }, [
    "#/together",
    "Play together",
  ]);
}

/** What, when it changes, makes the contest worth reading again. @param {Contest} contest @param {import("../../types.js").ContestNews} news */
function standing({ entrant }, { status, locked, rematch, items }) {
  const own = items.find((item) => item.entrant === entrant);
  return JSON.stringify([status, locked, rematch, own?.begun, own?.rounds_finished]);
}

/**
 * Draws the contest of the address, and again at each piece of news.
 * @param {Screen} screen @param {string} className
 * @param {(live: Live) => (() => void)} build Lays the screen out, and gives what redraws it.
 */
export async function showLive(screen, className, build) {
  const { root, params, signal } = screen;
  /** @type {(() => void) | undefined} */
  let endOutage;
  function connected() {
    endOutage?.();
    endOutage = undefined;
  }
  /** @param {unknown} error */
  function gone(error) {
    if (!refusedWith(error, 404)) throw error;
    showGone(screen);
  }
  if (!(await hasPlayer())) return showGone(screen);
  const contest = await readContest(params.id, signal).catch(gone);
  if (!contest) return;
  const gameType = gameOf(contest);
  /** @type {Live} */
  const live = { contest, items: [], gameType, module: await gameType.load.contest() };
  setHeader({
    title: gameType.shortTitle,
    accent: gameType.accent,
    help: `#/${contest.game}/help`,
  });
  root.className = className;
  /** @type {(() => void) | undefined} */
  let draw;
  let [known, reads] = ["", 0];

  /** @param {import("../../types.js").ContestNews} news */
  async function hear(news) {
    connected();
    live.items = news.items;
    const [before, now] = [known, standing(live.contest, news)];
    known = now;
    if (before ? before !== now : news.status !== live.contest.status) {
      const turn = ++reads;
      const read = await readContest(params.id, signal, true).catch(() => null);
      if (read && turn === reads) live.contest = read;
      if (!read) known = "?";
    }
    live.contest.entrants = news.entrants;
    if (signal.aborted) return;
    draw ??= build(live);
    draw();
  }
  const onAway = () => {
    endOutage ??= beginOutage();
  };
  followContest(contest.id, signal, hear, onAway).catch(gone).finally(connected);
}
