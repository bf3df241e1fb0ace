// An entrant's own part of a contest's page: the round to play, and the way out.

import { formatDeadline } from "../../lib/format.js";
import { plural, rich, t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { dealRound, isFinished, nextRound, roundsOf } from "../../net/contests.js";
import { confirmAction } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { card, note, oneAtATime, userText, workButton } from "../../ui/parts.js";
import { deleteOnce } from "./hosting.js";

/** @import {Contest} from "../../types.js" */
/** @import {Live} from "./live.js" */

/** More rounds than this are folded away. */
const ROUNDS_SHOWN = 12;

/** @param {Contest} contest @param {(round: number) => Promise<void>} play */
function roundButtons({ rounds, attempts }, play) {
  const buttons = roundsOf(rounds).map((round) => {
    const attempt = attempts.find((each) => each.round === round);
    const done = !!attempt && isFinished(attempt);
    const label = done
      ? t("Round {round}, finished", { round })
      : attempt
        ? t("Round {round}, in play", { round })
        : t("Round {round}, not begun", { round });
    const onclick = oneAtATime(() => play(round));
    const look = { class: "button", "aria-label": label, "data-done": done, onclick };
    return h("button", look, round, done && icon("check"));
  });
  const all = h(
    "div",
    { class: "round-buttons", role: "group", "aria-label": t("Rounds") },
    ...buttons,
  );
  return rounds > ROUNDS_SHOWN
    ? h(
        "details",
        {},
        h("summary", {}, plural(rounds, "All {count} round", "All {count} rounds")),
        all,
      )
    : all;
}

/** @param {Contest} contest @param {number} round @param {AbortSignal} signal */
export const playRound = async (contest, round, signal) =>
  location.assign(await dealRound(contest, round, signal));

/** The button for the next round, or null if no round is left. @param {Contest} contest @param {AbortSignal} signal */
export function playButton(contest, signal) {
  const round = nextRound(contest);
  if (!round) return null;
  const isBegun = contest.attempts.some((each) => each.round === round);
  const label = isBegun
    ? t("Continue round {round}", { round })
    : t("Play round {round}", { round });
  return workButton(label, () => playRound(contest, round, signal), "primary");
}

/** The rules in a dialog, which leaves this page there for the start. @param {Live} live */
const guideButton = ({ gameType }) =>
  workButton(t("How to play"), async () => (await gameType.load.guide()).openGuide());

/** @param {Contest} contest */
function whenFinal({ closes_when_done, host }) {
  if (closes_when_done) return t("The standings are final when everybody has finished.");
  return host
    ? t("The standings are final when you close the contest.")
    : t("The standings are final when the host closes the contest.");
}

/** @param {Live} live @param {AbortSignal} signal */
export function playCard(live, signal) {
  const { contest, module } = live;
  const rules = contest.attempts.length ? [] : [note(module.TASK), guideButton(live)];
  if (contest.status === "waiting" && contest.opens_at) {
    const when = formatDeadline(contest.opens_at);
    return card(t("Not open yet"), h("p", {}, t("Opens {when}", { when })), ...rules);
  }
  if (contest.status === "waiting") {
    const host = userText(playerName(contest.host_name));
    const advice = rich("Round 1 is dealt here when {host} starts it. Keep this page open.", {
      host,
    });
    return card(t("You’re in"), h("p", {}, ...advice), ...rules);
  }
  const play = playButton(contest, signal);
  const rounds =
    contest.rounds > 1 && roundButtons(contest, (round) => playRound(contest, round, signal));
  if (!play) {
    const final = h("p", {}, whenFinal(contest));
    return card(t("You have finished"), final, rounds);
  }
  const once = note(t("You have one attempt at each round."));
  return h(
    "section",
    { class: "card", "aria-label": t("Your rounds") },
    play,
    rounds,
    once,
    ...rules,
  );
}

/** @param {Contest} contest @param {() => void} onLeft */
export function wayOut({ id, code, entrant, host, attempts }, onLeft) {
  async function leave() {
    const detail = attempts.length
      ? t("Your results stay in the standings, marked as left. No round can be played twice.")
      : t("Your name is taken off the standings.");
    if (!(await confirmAction(t("Leave the contest?"), detail, t("Leave")))) return;
    await deleteOnce(`/contests/${id}/entrants/${entrant}`);
    if (host) onLeft();
    else location.replace("#/together");
  }
  return h(
    "div",
    { class: "links" },
    h("a", { href: `#/join/${code}` }, t("Change player or name")),
    h("button", { onclick: oneAtATime(leave) }, t("Leave…")),
  );
}
