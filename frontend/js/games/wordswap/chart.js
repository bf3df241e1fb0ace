// Scores over time. Positions are percentages, so the chart fits any width and its text keeps its size.

import { formatMoment } from "../../lib/calendar.js";
import { formatNumber } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { h, svg } from "../../ui/dom.js";
import { table, tableRow } from "../../ui/parts.js";
import { CLOCKS } from "./clocks.js";

/** @import {WordSwapSummary} from "./types.js" */

/** A round number that the highest score fits under. @param {number} highest */
function ceiling(highest) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(highest, 100))) / 5;
  return Math.max(Math.ceil(highest / unit), 1) * unit;
}

/** @param {WordSwapSummary[]} games At least two, oldest first. */
export function scoreChart(games) {
  const scores = games.map((game) => game.score);
  const top = ceiling(Math.max(...scores));
  const x = (/** @type {number} */ index) => `${(index / (games.length - 1)) * 100}%`;
  const y = (/** @type {number} */ score) => `${100 - (score / top) * 100}%`;
  const levels = [top, top / 2, 0];
  const [first, last] = [games[0], games[games.length - 1]];
  const [from, to] = [first, last].map((game) => formatMoment(game.created_at));
  const name = t(
    "Your last {count} scores, from {earliest} on {from} to {latest} on {to}. The highest is {highest}.",
    {
      count: games.length,
      earliest: first.score,
      from,
      latest: last.score,
      to,
      highest: Math.max(...scores),
    },
  );
  const plot = svg(
    "svg",
    {},
    ...levels.map((level) =>
      svg("line", { class: "rule", x2: "100%", y1: y(level), y2: y(level) }),
    ),
    ...scores
      .slice(1)
      .map((score, at) =>
        svg("line", { x1: x(at), y1: y(scores[at]), x2: x(at + 1), y2: y(score) }),
      ),
    ...games.map(({ score, clock }, at) =>
      svg(
        "circle",
        { class: clock?.mode ?? "live", cx: x(at), cy: y(score), r: 3.5 },
        svg("title", {}, formatNumber(score)),
      ),
    ),
  );
  const rows = games.map((game) =>
    tableRow([
      formatMoment(game.created_at),
      ...(game.clock ? [CLOCKS[game.clock.mode]] : []),
      formatNumber(game.score),
    ]),
  );
  return [
    h(
      "div",
      { class: "chart", role: "img", "aria-label": name },
      h("div", { class: "levels" }, ...levels.map((level) => h("span", {}, formatNumber(level)))),
      plot,
      h("div", { class: "span" }, h("span", {}, from), h("span", {}, to)),
    ),
    first.clock &&
      h(
        "p",
        { class: "note key", "aria-hidden": true },
        ...Object.entries(CLOCKS).map(([mode, label]) =>
          h("span", {}, h("i", { class: mode }), label),
        ),
      ),
    h(
      "details",
      {},
      h("summary", {}, t("Show as a table")),
      table(
        t("Scores"),
        "scores",
        [t("Date"), ...(first.clock ? [t("Clock")] : []), t("Score")],
        rows,
      ),
    ),
  ];
}
