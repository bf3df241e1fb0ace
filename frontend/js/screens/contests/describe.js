// How a contest and its state are put in words.
import { counted } from "../../lib/format.js";
import { h } from "../../ui/dom.js";
import { userText } from "../../ui/parts.js";
import { gameOf } from "./live.js";

/** @import {Contest, Entrant} from "../../types.js" */

export const STATUSES = { waiting: "Not started", running: "Live", closed: "Closed" };

/** @param {{game: string, rounds: number}} contest */
export const describeContest = (contest) =>
  `${gameOf(contest).shortTitle} · ${counted(contest.rounds, "round")}`;

/** @param {string} timestamp */
const formatTime = (timestamp) =>
  new Date(timestamp).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {Contest} contest */
export function contestHeading(contest) {
  const { name, status, closes_at } = contest;
  const due = closes_at && status !== "closed" && ` · closes ${formatTime(closes_at)}`;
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
  return finished ? progress : "Playing";
}

/** Those who played and came first. @param {Entrant[]} items */
export const winnersOf = (items) => items.filter(({ rank, begun }) => rank === 1 && begun);
