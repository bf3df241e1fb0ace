// WordSwap's analysis: swaps drawn over the board, and the summary of a whole game.

import { formatNumber } from "../../lib/format.js";
import { inContext, rich, t } from "../../lib/i18n.js";
import { definitionLink } from "../../play/definitions.js";
import { h, svg } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { card, note } from "../../ui/parts.js";
import { describeSwap } from "./frames.js";
import { formatShare } from "./grades.js";

/** @import {Schemas} from "../../types.js" */
/** @typedef {Schemas["BestSwap"]} Swap */

/** A two-headed arrow, in a drawing whose unit is one cell. @param {Swap} swap @param {string} kind */
function arrow({ a, b }, kind) {
  const [dx, dy] = [b.col - a.col, b.row - a.row];
  // It stops short of both letters, and a long one bows to pass between those in its way.
  const [from, to] = [0.26, Math.hypot(dx, dy) - 0.26];
  const bow = Math.min((to - from - 0.48) * 0.35, 0.9) * (kind === "top" ? -1 : 1);
  const slope = (Math.atan2(bow, (to - from) / 2) * 180) / Math.PI;
  const d = `M${from} 0Q${(from + to) / 2} ${bow} ${to} 0`;
  /** @param {number} x @param {number} angle */
  const head = (x, angle) =>
    svg("polygon", {
      points: "0.04,0 -0.15,0.1 -0.11,0 -0.15,-0.1",
      transform: `translate(${x}) rotate(${angle})`,
    });
  const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
  return svg(
    "g",
    { class: kind, transform: `translate(${a.col - 0.5} ${a.row - 0.53}) rotate(${turn})` },
    svg("path", { class: "halo", d }),
    svg("path", { class: "shaft", d }),
    head(from, slope + 180),
    head(to, -slope),
  );
}

/** @param {Schemas["PlacedWord"]} word */
function outline({ cells }) {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  return svg("rect", {
    x: first.col - 0.99,
    y: first.row - 0.99,
    width: last.col - first.col + 0.98,
    height: last.row - first.row + 0.98,
    rx: 0.2,
  });
}

/**
 * One board of a replay.
 * @typedef {object} Verdict
 * @property {Swap} [played] The swap that was then made on it, if one was.
 * @property {Swap | null} [best] Undefined until the analysis has come.
 * @property {boolean} familiar Whether `best` is only the best of the swaps of familiar words.
 */

/** The best swap, unless the one that was played is as good. @param {Verdict} verdict */
const betterOf = ({ played, best }) => (best && best.points > (played?.points ?? 0) ? best : null);

/** What to say when there was no better swap. @param {Verdict} verdict */
function noBetter({ played, best, familiar }) {
  if (best === undefined) return "";
  if (played?.points)
    return familiar ? t("No familiar swap scored more") : t("No swap scored more");
  return familiar ? t("No familiar swap scored") : t("No swap scored");
}

/** @param {Verdict} verdict */
export const topSwap = (verdict) => betterOf(verdict) ?? (verdict.best && verdict.played);

/** @param {Verdict} verdict */
export function drawSwaps(verdict) {
  const { played } = verdict;
  const top = topSwap(verdict);
  return svg(
    "svg",
    { class: "swaps", viewBox: "0 0 6 6", "aria-hidden": true },
    ...(top?.words ?? []).map(outline),
    played && top !== played && arrow(played, "played"),
    top && arrow(top, "top"),
  );
}

/** The same in words. @param {Verdict} verdict @param {string} next What happened next. */
export function tellSwaps(verdict, next) {
  const better = betterOf(verdict);
  /** @param {string} kind @param {string} name @param {string} text */
  const line = (kind, name, text) => h("p", { class: kind }, h("b", {}, name), " ", text);
  const arrowKind = topSwap(verdict) === verdict.played ? "top" : "played";
  const praise = noBetter(verdict);
  return [
    line(verdict.played ? arrowKind : "", inContext("the move that followed", "Next"), next),
    better
      ? line("top", t("Best"), describeSwap(better))
      : praise && line("praise", t("Best"), praise),
  ];
}

/** For a screen reader, which cannot see the arrows. @param {Verdict} verdict */
export function speakSwaps(verdict) {
  /** @param {Swap} swap */
  const say = ({ a, b, ...result }) =>
    t("row {row}, column {col} with row {otherRow}, column {otherCol}: {result}.", {
      ...a,
      otherRow: b.row,
      otherCol: b.col,
      result: describeSwap(result),
    });
  const better = betterOf(verdict);
  const next = verdict.played
    ? `${inContext("the move that followed", "Next")}: ${say(verdict.played)} `
    : "";
  return next + (better ? `${t("Best")}: ${say(better)}` : noBetter(verdict));
}

/** @param {Schemas["Analysis"]["swaps"]} swaps @param {(version: number) => void} showSwap @param {boolean} familiar */
function swapBars(swaps, showSwap, familiar) {
  const offered = swaps.map((swap) =>
    Math.max(swap.points, swap[familiar ? "best_familiar" : "best"]?.points ?? 0),
  );
  const top = Math.max(...offered, 1);
  /** @param {string} kind @param {number} x @param {number} points */
  const bar = (kind, x, points) =>
    svg("rect", { class: kind, x: x + 0.1, width: 0.8, y: top - points, height: points });
  const bars = swaps.map(({ version, points }, x) =>
    svg(
      "g",
      { onclick: () => showSwap(version) },
      svg("rect", { class: "reach", x, width: 1, height: top }),
      bar("offered", x, offered[x]),
      bar("taken", x, points),
    ),
  );
  const frame = {
    viewBox: `0 0 ${Math.max(swaps.length, 6)} ${top}`,
    preserveAspectRatio: "none",
  };
  const name = t("Each swap’s points beside the best on its board. The replay gives the figures.");
  return svg("svg", { class: "swap-bars", role: "img", "aria-label": name, ...frame }, ...bars);
}

/**
 * @param {Schemas["Analysis"]} analysis @param {(version: number, word?: string) => void} showSwap
 * @param {boolean} isGraded Whether only familiar words count as available, as in Ten Swaps.
 * @param {string} language
 */
export function analysisCard(analysis, showSwap, isGraded, language) {
  const { swaps, points, missed_words } = analysis;
  const available = isGraded ? analysis.familiar_points : analysis.available_points;
  if (!swaps.length) return card(t("Analysis"), note(t("No swap was made in this game.")));
  /** @param {Schemas["MissedWord"]} missed */
  function missedRow({ word, points, version }) {
    const onclick = () => showSwap(version, word);
    const show = {
      class: "icon-button",
      "aria-label": t("Show {word} on the board", { word }),
      onclick,
    };
    const worth = h("span", {}, formatNumber(points));
    return h(
      "li",
      {},
      definitionLink(word, language),
      " ",
      worth,
      h("button", show, icon("replay")),
    );
  }
  /** @param {string} title @param {boolean} familiar */
  function missedList(title, familiar) {
    const rows = missed_words.filter((each) => each.familiar === familiar).map(missedRow);
    const list = h("ol", { class: "missed", "aria-label": title }, ...rows);
    return rows.length ? [h("h3", {}, title), list] : [];
  }
  const percent = h("b", {}, formatShare(isGraded ? analysis.familiar_share : analysis.share));
  const sums = h("span", { class: "muted" }, t("{points} of {available}", { points, available }));
  return card(
    t("Analysis"),
    h(
      "p",
      { class: "taken-share" },
      ...rich("{percent} <rest>of the available points</rest>", {
        percent,
        rest: (text) => h("span", {}, text, " ", sums),
      }),
    ),
    swapBars(swaps, showSwap, isGraded),
    h(
      "p",
      { class: "note key", "aria-hidden": true },
      h("span", {}, h("i", { class: "taken" }), t("Scored")),
      h("span", {}, h("i", { class: "offered" }), t("Left on the board")),
    ),
    ...missedList(t("Best words missed"), true),
    ...missedList(t("Rarer words missed"), false),
  );
}
