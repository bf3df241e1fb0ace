// The contests that are set for a group, as its page and the planning form list them.
import { formatMoment } from "../../lib/calendar.js";
import { formatDeadline } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { h } from "../../ui/dom.js";
import { describeContest } from "../contests/describe.js";
import { joinLabels } from "../describe.js";
import { linkRow, rows } from "./parts.js";

/** @import {Contest} from "../../types.js" */

/** When a contest opens or closes, whichever comes next. @param {Contest} contest */
export function describeTimes({ status, opens_at, closes_at, closed_at }) {
  if (closed_at) return t("Closed on {date}", { date: formatMoment(closed_at) });
  if (status === "waiting") {
    return opens_at ? t("Opens {when}", { when: formatDeadline(opens_at) }) : t("Not started");
  }
  return closes_at ? t("Due {when}", { when: formatDeadline(closes_at) }) : t("Open now");
}

/** @param {Contest} contest */
export const contestRow = (contest) =>
  linkRow(
    `#/contests/${contest.id}`,
    contest.name,
    joinLabels(describeTimes(contest), describeContest(contest)),
  );

/** Those that are open or planned, and folded away those that have closed. @param {Contest[]} contests In order of opening. */
export function contestLists(contests) {
  const closed = contests.filter(({ status }) => status === "closed").reverse();
  const others = contests.filter(({ status }) => status !== "closed");
  return [
    others.length > 0 && rows(t("Open and planned"), others.map(contestRow)),
    closed.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, t("Closed ({count})", { count: closed.length })),
        rows(t("Closed"), closed.map(contestRow)),
      ),
  ];
}
