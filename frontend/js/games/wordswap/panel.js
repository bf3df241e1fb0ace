// The score and the list of words. It takes no input.

import { formatNumber } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { definitionLink } from "../../play/definitions.js";
import { fill, h } from "../../ui/dom.js";
import { animate } from "../../ui/motion.js";

/** @import {WordSwapState} from "./types.js" */
/** @typedef {Pick<WordSwapState, "score" | "words" | "best_word" | "language">} Tally */

/** @param {Tally["words"][number]} entry @param {string} language */
const wordAndPoints = ({ word, points }, language) => [
  definitionLink(word, language),
  " ",
  h("span", {}, formatNumber(points)),
];

/** @param {Node} meter @param {Node} [powers] The Pause and Scramble buttons. */
export function createPanel(meter, powers, emptyText = t("Your words will appear here.")) {
  const score = h("dd", { class: "score" });
  const best = h("dd", { class: "best" });
  const list = h("ol", { class: "found", "aria-label": t("Words made"), "data-empty": emptyText });
  const figures = h(
    "dl",
    { class: "tally" },
    h("div", {}, h("dt", {}, t("Score")), score),
    h("div", {}, h("dt", {}, t("Best word")), best),
  );
  let listed = -1;

  return {
    el: h("div", { class: "panel" }, meter, figures, powers, list),
    /** @param {Tally} tally */
    draw({ score: points, words, best_word, language }) {
      if (words.length === listed) return;
      if (listed >= 0) animate(score, { scale: [1.25, 1] }, { duration: 300 });
      fill(score, formatNumber(points));
      fill(best, ...(best_word ? wordAndPoints(best_word, language) : ["–"]));
      // Newest first. Rows that stay are kept, since one of them may have the focus.
      while (list.children.length > words.length) list.firstElementChild?.remove();
      for (const entry of words.slice(list.children.length)) {
        list.prepend(h("li", {}, ...wordAndPoints(entry, language)));
      }
      listed = words.length;
    },
  };
}
