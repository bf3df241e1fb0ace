// An entrant's own part of a contest's page: the round to play, and the way out.
import { dealRound, isFinished, nextRound, roundsOf } from "../../net/contests.js";
import { confirmAction } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { card, note, oneAtATime, userText, workButton } from "../../ui/parts.js";
import { deleteOnce } from "./hosting.js";

/** @import {Contest} from "../../types.js" */

/** @param {Contest} contest @param {(round: number) => Promise<void>} play */
function roundButtons({ rounds, attempts }, play) {
  const buttons = roundsOf(rounds).map((round) => {
    const attempt = attempts.find((each) => each.round === round);
    const done = !!attempt && isFinished(attempt);
    const label = `Round ${round}, ${done ? "finished" : attempt ? "in play" : "not begun"}`;
    const onclick = oneAtATime(() => play(round));
    const look = { class: "button", "aria-label": label, "data-done": done, onclick };
    return h("button", look, round, done && icon("check"));
  });
  return h("div", { class: "round-buttons", role: "group", "aria-label": "Rounds" }, ...buttons);
}

/** @param {Contest} contest @param {AbortSignal} signal */
export function playCard(contest, signal) {
  if (contest.status === "waiting") {
    const starts = [userText(contest.host_name), " starts it. Keep this page open."];
    return card("You’re in", h("p", {}, "Round 1 is dealt here when ", ...starts));
  }
  const play = async (/** @type {number} */ round) =>
    location.assign(await dealRound(contest, round, signal));
  const round = nextRound(contest);
  const rounds = contest.rounds > 1 && roundButtons(contest, play);
  if (!round) {
    return card("You have finished", h("p", {}, "The standings are final at the close."), rounds);
  }
  const verb = contest.attempts.some((each) => each.round === round) ? "Continue" : "Play";
  return h(
    "section",
    { class: "card", "aria-label": "Your rounds" },
    workButton(`${verb} round ${round}`, () => play(round), "primary"),
    rounds,
    note("You have one attempt at each round."),
  );
}

/** @param {Contest} contest @param {() => void} onLeft */
export function wayOut({ id, code, entrant, host }, onLeft) {
  async function leave() {
    const detail = "You leave the standings and keep your games. No round can be played twice.";
    if (!(await confirmAction("Leave the contest?", detail, "Leave"))) return;
    await deleteOnce(`/contests/${id}/entrants/${entrant}`);
    if (host) onLeft();
    else location.replace("#/together");
  }
  return h(
    "div",
    { class: "links" },
    h("a", { href: `#/join/${code}` }, "Change player"),
    h("button", { onclick: oneAtATime(leave) }, "Leave…"),
  );
}
