// What the ladder and a bot's history share: a run's mean and interval, as figures and as a bar.
import { formatNumber } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { h } from "../../ui/dom.js";
import { note, userText } from "../../ui/parts.js";

/** @typedef {import("../../types.js").Schemas["RunResult"]} RunResult */

/** @param {RunResult} run */
export const meanOf = ({ mean, low, high }) =>
  h(
    "span",
    { class: "lines" },
    formatNumber(Math.round(mean)),
    " ",
    h("small", {}, t("{low} to {high}", { low: Math.round(low), high: Math.round(high) })),
  );

/** @param {RunResult} run */
export const labelOf = ({ label }) => label && h("small", {}, userText(label));

/**
 * Draws the mean as a bar, and the interval as a darker band around its end. The width of a point
 * is set for the whole table by `setScale`, so that bars can be compared.
 * @param {RunResult} run
 */
export function barOf({ mean, low, high }) {
  const bar = h("span", { class: "mean-bar" });
  for (const [name, points] of Object.entries({ mean, low, high }))
    bar.style.setProperty(`--${name}`, `${points}`);
  return bar;
}

/** @param {HTMLElement} table @param {RunResult[]} runs */
export function setScale(table, runs) {
  const top = runs.reduce((most, { high }) => Math.max(most, high), 1);
  table.style.setProperty("--top", `${top}`);
}

export const intervalNote = () =>
  note(t("Under each mean is its 95% interval. Where two overlap, the difference may be chance."));
