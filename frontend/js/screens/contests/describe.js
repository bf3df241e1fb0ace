// How a contest and its state are put in words.

import { formatDeadline } from "../../lib/format.js";
import { inContext, plural, t } from "../../lib/i18n.js";
import { h } from "../../ui/dom.js";
import { userText } from "../../ui/parts.js";
import { joinLabels, otherLanguage } from "../describe.js";
import { gameOf } from "./live.js";

/** @import {Contest, Entrant} from "../../types.js" */

export const STATUSES = {
  waiting: t("Not started"),
  running: inContext("contest", "Live"),
  closed: t("Closed"),
};

/** @param {{game: string, variant: string, language: string, rounds: number}} contest */
export const describeContest = (contest) =>
  joinLabels(
    gameOf(contest).shortTitle,
    otherLanguage(contest),
    plural(contest.rounds, "{count} round", "{count} rounds"),
  );

/** @param {Contest} contest */
export function contestHeading(contest) {
  const { name, status, opens_at, closes_at } = contest;
  const opens =
    opens_at &&
    status === "waiting" &&
    ` · ${t("opens {when}", { when: formatDeadline(opens_at) })}`;
  const due =
    closes_at &&
    status !== "closed" &&
    ` · ${t("closes {when}", { when: formatDeadline(closes_at) })}`;
  const about = h("small", {}, `${STATUSES[status]} · ${describeContest(contest)}`, opens, due);
  return h("h2", { class: "dateline" }, userText(name), " ", about);
}

/** @param {Entrant} item @param {Contest} contest */
export function describeProgress(item, { rounds, status }) {
  const { begun, left, rounds_cut_short } = item;
  const finished = item.rounds_finished - rounds_cut_short;
  if (!begun) return status === "closed" ? t("Did not play") : t("Not begun");
  if (left) return inContext("has left the contest", "Left");
  if (finished === rounds) return t("Finished");
  if (rounds_cut_short) {
    if (!finished) return t("Stopped by the close");
    return plural(
      rounds,
      "{finished} of {count} round, then stopped by the close",
      "{finished} of {count} rounds, then stopped by the close",
      { finished },
    );
  }
  if (status === "closed")
    return plural(rounds, "{finished} of {count} round", "{finished} of {count} rounds", {
      finished,
    });
  return rounds > 1
    ? t("Round {round} of {rounds}", { round: finished + 1, rounds })
    : t("Playing");
}

/** Before the start: how many have the contest's page open. @param {import("./live.js").Live} live */
export function describePresence({ contest: { entrants }, here = entrants }) {
  return here < entrants
    ? plural(entrants, "{here} of {count} player here", "{here} of {count} players here", { here })
    : plural(entrants, "{count} player here", "{count} players here");
}
