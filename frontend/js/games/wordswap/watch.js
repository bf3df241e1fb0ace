import { t } from "../../lib/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { at, CELLS } from "../../ui/grid.js";
import { announce } from "../../ui/shell.js";
import { createBoard } from "./board.js";
import { missSeconds } from "./costs.js";
import { describeSwap } from "./frames.js";
import { createMeter } from "./meter.js";
import { createPanel } from "./panel.js";

/** @import {WordSwapState} from "./types.js" */

/** @param {WordSwapState} state @param {WordSwapState} previous */
const changedCells = ({ board }, { board: before }) =>
  CELLS.filter((cell) => board && before && at(board, cell).letter !== at(before, cell).letter);

/** @param {Node} ending @param {AbortSignal} signal */
export function createWatchView(ending, signal) {
  const board = createBoard();
  const meter = createMeter({ signal });
  const panel = createPanel(meter.el, ending, t("No words yet."));
  const misses = h("dd", { class: "best" });
  const missFigure = h("div", { class: "misses" }, h("dt", {}, t("Misses")), misses);
  panel.el.querySelector(".tally > div")?.after(missFigure);
  const cover = h("div", { class: "cover" });
  const stage = h("div", { class: "stage" }, board.el, cover);
  const paused = h(
    "div",
    { class: "card" },
    h("h2", {}, t("Paused")),
    t("The board is hidden for now."),
  );
  return {
    el: h("div", { class: "wordswap" }, stage, panel.el),
    /** @param {WordSwapState} state @param {WordSwapState} previous */
    draw(state, previous) {
      // A quick bot would otherwise cover the board in the glow of earlier words.
      CELLS.forEach(board.settle);
      board.draw(state.board);
      panel.draw(state);
      fill(misses, state.misses);
      missFigure.hidden = state.misses === null;
      fill(cover, state.status === "paused" && paused);
      const running = state.clock?.mode === "live" && state.status === "playing";
      meter.draw(state, running ? performance.now() : null);
      if (state.score > previous.score && state.last_swap?.words.length) {
        board.showScore(state.last_swap, null, state.grades?.at(-1));
        announce(
          `${describeSwap(state.last_swap)}. ${t("Score {score}.", { score: state.score })}`,
        );
      } else if ((state.misses ?? 0) > (previous.misses ?? 0)) {
        board.showMiss(changedCells(state, previous), state.clock && missSeconds(state.clock));
        announce(t("No word."));
      }
    },
  };
}
