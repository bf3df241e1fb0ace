// How much of a game is left: the time bar, or in Ten Swaps a square for each swap.
import { plural, t } from "../../lib/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { animate } from "../../ui/motion.js";
import { squareRow } from "../../ui/squares.js";
import { SWAPS, squaresOf } from "./grades.js";
import { createTimeBar } from "./time-bar.js";

/** @import {WordSwapState} from "./types.js" */

/** @param {string[]} grades */
export function swapsLeft(grades) {
  const left = SWAPS - grades.length;
  return left
    ? plural(left, "{count} swap left.", "{count} swaps left.")
    : t("That was the last swap.");
}

/** @param {Parameters<typeof createTimeBar>[0]} options */
export function createMeter(options) {
  const timeBar = createTimeBar(options);
  const el = h("div", { class: "meter" });
  /** @type {number | undefined} */
  let graded;

  return {
    el,
    /** @param {Pick<WordSwapState, "clock" | "grades">} state @param {number | null} since As for the time bar. */
    draw({ clock, grades }, since) {
      if (clock) {
        if (!el.firstChild) el.append(timeBar.el);
        timeBar.draw(clock, since);
      } else if (grades && grades.length !== graded) {
        const row = squareRow(swapsLeft(grades), squaresOf(grades));
        fill(el, row);
        row.children[grades.length]?.classList.add("next");
        if (graded === grades.length - 1)
          animate(row.children[graded], { scale: [1.7, 1] }, { duration: 350 });
        graded = grades.length;
      }
    },
  };
}
