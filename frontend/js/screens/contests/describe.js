// How a contest and its state are put in words.
import { counted, formatDeadline } from "../../lib/format.js";
import { h } from "../../ui/dom.js";
import { userText } from "../../ui/parts.js";
import { joinLabels, otherLanguage } from "../describe.js";
import { gameOf } from "./live.js";

/** @import {Contest, Entrant} from "../../types.js" */

export const STATUSES = { waiting: "Not started", running: "Live", closed: "Closed" };

/** @param {{game: string, variant: string, language: string, rounds: number}} contest */
export const describeContest = (contest) =>
  joinLabels(gameOf(contest).shortTitle, otherLanguage(contest), counted(contest.rounds, "round"));

/** @param {Contest} contest */
export function contestHeading(contest) {
  const { name, status, closes_at } = contest;
  const due = closes_at && status !== "closed" && ` · closes ${formatDeadline(closes_at)}`;
  const about = h("small", {}, `${STATUSES[status]} · ${describeContest(contest)}`, due);
  return h("h2", { class: "dateline" }, userText(name), " ", about);
}

/** @param {Entrant} item @param {Contest} contest */
export function describeProgress(item, { rounds, status }) {
  const { begun, left, rounds_cut_short } = item;
  const finished = item.rounds_finished - rounds_cut_short;
  if (!begun) return status === "closed" ? "Did not play" : "Not begun";
  if (left) return "Left";
  if (finished === rounds) return "Finished";
  const progress = `${finished} of ${rounds} rounds`;
  if (rounds_cut_short)
    return finished ? `${progress}, then stopped by the close` : "Stopped by the close";
  if (status === "closed") return progress;
  return rounds > 1 ? `Round ${finished + 1} of ${rounds}` : "Playing";
}

/** Before the start: how many have the contest's page open. @param {import("./live.js").Live} live */
export function describePresence({ contest: { entrants }, here = entrants }) {
  return `${here < entrants ? `${here} of ` : ""}${counted(entrants, "player")} here`;
}
