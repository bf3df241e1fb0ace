// A contest as a play screen shows it: a strip with the nearest rivals, and the next step at the end.

import { formatDeadline } from "../lib/format.js";
import { plural, rich, t } from "../lib/i18n.js";
import { playerName } from "../lib/names.js";
import { ordinal } from "../lib/ordinal.js";
import { refusedWith, unlessGone } from "../net/api.js";
import { dealRound, followContest, nextRound, readContest, wasRemoved } from "../net/contests.js";
import { isPupil } from "../net/pupil.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { linkButton, note, unseen, userText, workButton } from "../ui/parts.js";
import { loadInto } from "../ui/waiting.js";
import { listenAfterLeaving } from "./rematch.js";
import { describeWinners } from "./winners.js";

/** @import {Contest, ContestModule, ContestNews, Game, GameType} from "../types.js" */

const OUT = t("You are no longer in this contest");

/** The strip follows the contest, and shares the latest news with the screen's end card. */
const latest = {
  /** @type {ContestNews | null} */
  news: null,
  onChange() {},
};

/** The player and the two who are nearest. @template T @param {T[]} items @param {number} index */
function around(items, index) {
  const first = Math.max(0, Math.min(index - 1, items.length - 3));
  return items.slice(first, first + 3);
}

/** @param {ContestNews} news @param {ContestModule["brief"]} brief */
function stripContent({ status, items, closes_at }, brief) {
  const own = items.find(({ you, left }) => you && !left);
  if (!own) return [OUT];
  const places = around(items, items.indexOf(own)).map((item) =>
    h(
      "span",
      { "data-you": item === own },
      item.begun && item.rank && h("b", {}, ordinal(item.rank), " "),
      userText(item === own ? t("You") : playerName(item.name)),
      " ",
      h("span", {}, brief(item), " "),
    ),
  );
  const closed = status === "closed";
  const deadline =
    closes_at &&
    !closed &&
    h("span", {}, `· ${t("closes {when}", { when: formatDeadline(closes_at) })}`);
  const playingAs = rich("<label>Playing as </label>{name}", {
    label: (text) => h("span", {}, text),
    name: userText(playerName(own.name)),
  });
  return [
    h("small", {}, ...playingAs, " ", deadline, " "),
    h(
      "div",
      {},
      closed ? h("b", { class: "final" }, t("Final"), " ") : unseen(`${t("Standings:")} `),
      ...places,
    ),
  ];
}

/**
 * @param {HTMLElement} strip A link to the contest. @param {GameType} gameType @param {string} id
 * @param {AbortSignal} signal
 */
export async function fillStrip(strip, gameType, id, signal) {
  Object.assign(latest, { news: null, onChange() {} });
  listenAfterLeaving(id, signal, () => !!latest.news && !latest.news.rematch);
  try {
    const { brief } = await gameType.load.contest();
    /** @param {ContestNews} news */
    function draw(news) {
      strip.removeAttribute("data-away");
      fill(strip, ...stripContent(news, brief));
      latest.news = news;
      latest.onChange();
    }
    await followContest(id, signal, draw, () => {
      strip.setAttribute("data-away", "");
      fill(strip, t("The standings are not live"));
    });
  } catch (error) {
    if (!refusedWith(error, 404)) throw error;
    latest.news = null;
    fill(strip, wasRemoved(error) ? t("The host has removed you from this contest") : OUT);
  }
}

/** @param {Contest} contest @param {number} round @param {AbortSignal} signal */
function nextRoundButton(contest, round, signal) {
  // If the contest has closed or gone meanwhile, its own page says so.
  const toRoom = (/** @type {unknown} */ error) => {
    if (!refusedWith(error, 409) && !refusedWith(error, 404)) throw error;
    return `#/contests/${contest.id}`;
  };
  const deal = async () => location.assign(await dealRound(contest, round, signal).catch(toRoom));
  return workButton(
    t("Play round {round} of {rounds}", { round, rounds: contest.rounds }),
    deal,
    "primary",
  );
}

/** On a shared device, the end of one pupil's work is the next pupil's turn. */
function handOverTool() {
  const onclick = async () => (await import("./handover.js")).handOver();
  return h("button", { onclick }, icon("people"), t("Hand over"));
}

/** @param {Contest} contest @param {ContestNews} news */
function describeWait({ closes_when_done }, { entrants, finished }) {
  if (!closes_when_done || entrants <= finished) return "";
  return plural(
    entrants - finished,
    "Waiting for {count} player to finish.",
    "Waiting for {count} players to finish.",
  );
}

/**
 * Offers the next round, and later names the winner and offers the rematch.
 * @param {HTMLElement} place In the end card. @param {GameType} gameType @param {Game} game
 */
export async function addNextStep(place, { labels }, { game, id, contest: contestId }) {
  const progress = place.appendChild(h("div", { class: "loading" }));
  const leaving = new AbortController();
  const { signal } = leaving;
  addEventListener("hashchange", () => leaving.abort(), { signal });
  const contest = await loadInto(progress, t("Looking for the next round…"), () =>
    readContest(`${contestId}`, signal).catch(unlessGone),
  );
  const replay = h("a", { href: `#/${game}/replay/${id}` }, icon("replay"), labels.replay);
  const tools = h("div", { class: "tool-row result-tools" }, replay);
  if (!contest) return fill(place, linkButton(`#/${game}`, t("Play again"), true), tools);
  const room = `#/contests/${contest.id}`;
  const standings = h("a", { href: room }, icon("trophy"), t("Standings"));
  const [outcome, step] = [h("div", { role: "status" }), h("div", { class: "next-step" })];
  fill(place, outcome, step, tools);
  // Only what has changed is drawn again, so that the focus stays and nothing is announced twice.
  let [drawnOutcome, drawnStep] = ["", ""];

  latest.onChange = () => {
    const { news } = latest;
    const closed = contest.status === "closed" || news?.status === "closed";
    const rematch = news?.rematch ?? contest.rematch;
    const round = closed ? null : nextRound(contest);
    const message =
      news?.status === "closed"
        ? h("h3", {}, ...describeWinners(news.items, contest.entrant))
        : note(
            closed ? t("The contest has closed.") : !round && news && describeWait(contest, news),
          );
    if (message.textContent !== drawnOutcome) fill(outcome, message.textContent ? message : null);
    drawnOutcome = `${message.textContent}`;
    const button = rematch
      ? linkButton(`#/rematch/${rematch}`, t("Join the rematch"), true)
      : round
        ? nextRoundButton(contest, round, signal)
        : isPupil()
          ? linkButton("#/", t("Back to your work"), true)
          : linkButton(room, t("See the standings"), true);
    if (button.textContent === drawnStep) return;
    drawnStep = `${button.textContent}`;
    fill(step, button);
    fill(
      tools,
      replay,
      (rematch || round || isPupil()) && standings,
      isPupil() && !round && handOverTool(),
    );
  };
  latest.onChange();
}
