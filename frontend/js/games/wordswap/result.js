// The parts of a result that only Ten Swaps has.

import { formatNumber } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { definitionLink } from "../../play/definitions.js";
import { fill, h } from "../../ui/dom.js";
import { square, squareKey, squareRow } from "../../ui/squares.js";
import { loadInto } from "../../ui/waiting.js";
import { formatShare, gradeSquares, squaresOf } from "./grades.js";

/** @import {Schemas} from "../../types.js" */
/** @import {WordSwapState, WordSwapSummary} from "./types.js" */

/** @param {{grades: string[]}} game */
export const gradedSquares = ({ grades }) => squaresOf(grades);

/** @param {WordSwapState | WordSwapSummary} game */
export function squares({ grades }) {
  if (!grades) return null;
  const kinds = Object.entries(gradeSquares()).filter(([grade]) =>
    grades.some((it) => it === grade),
  );
  const key = squareKey(kinds.map(([, kind]) => kind));
  return h("div", {}, squareRow(t("Your swaps"), squaresOf(grades)), key);
}

/** @param {{words: {word: string}[], points: number}} swap @param {string} language */
const wordsAndPoints = ({ words, points }, language) => [
  ...words.flatMap(({ word }, index) => [index > 0 && "+ ", definitionLink(word, language), " "]),
  h("small", {}, formatNumber(points)),
];

/** @param {Schemas["WordSwapReplay"]} replay @param {Schemas["Analysis"]} analysis */
function reviewOf({ moves, end }, { swaps, points, familiar_points, familiar_share }) {
  const marks = squaresOf(end.grades ?? []);
  const rows = swaps.map(({ version, best_familiar: best }, index) => {
    const played = moves.find((move) => move.version === version)?.outcome;
    const better = best && best.points > (played?.points ?? 0);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, square(marks[index])),
      h(
        "td",
        {},
        ...(played?.words.length ? wordsAndPoints(played, end.language) : [t("No word")]),
      ),
      h(
        "td",
        {},
        ...(better ? wordsAndPoints(best, end.language) : [h("b", {}, t("None was better"))]),
      ),
    );
  });
  const heads = [
    h("span", { class: "visually-hidden" }, t("Grade")),
    t("You"),
    t("Best familiar swap"),
  ];
  return [
    h(
      "h3",
      {},
      t("You found {percent} of the points that were there", {
        percent: formatShare(familiar_share),
      }),
    ),
    h(
      "p",
      { class: "muted" },
      t("{points} of {available}", { points, available: familiar_points }),
    ),
    h(
      "table",
      { "aria-label": t("Each swap beside the best") },
      h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", {}, ...rows),
    ),
  ];
}

/**
 * The best familiar swap of each board.
 * @param {WordSwapState | WordSwapSummary} game
 */
export function review({ id, grades }) {
  if (!grades?.length) return null;
  const progress = h("div", { class: "loading" });
  const el = h("div", { class: "review" }, progress);
  const options = { timeoutMs: 30_000, quiet: true };
  loadInto(progress, t("Looking at every swap…"), () =>
    Promise.all([
      api("GET", `/wordswap/replays/${id}`, options),
      api("GET", `/wordswap/replays/${id}/analysis?familiar=true`, options),
    ]),
  ).then((answers) => fill(el, ...reviewOf(...answers)));
  return el;
}
