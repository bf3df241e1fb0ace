import { fill, h } from "../../ui/dom.js";
import { CELLS } from "../../ui/grid.js";
import { announce } from "../../ui/shell.js";
import { createBoard } from "./board.js";
import { describeSwap } from "./frames.js";
import { createPanel } from "./panel.js";
import { createTimeBar } from "./time-bar.js";

/** @import {WordSwapState} from "./types.js" */

/** @param {Node} ending @param {AbortSignal} signal */
export function createWatchView(ending, signal) {
  const board = createBoard();
  const timeBar = createTimeBar({ signal });
  const panel = createPanel(timeBar.el, ending);
  const cover = h("div", { class: "cover" });
  const stage = h("div", { class: "stage" }, board.el, cover);
  const paused = h("div", { class: "card" }, h("h2", {}, "Paused"), "The board is hidden for now.");
  return {
    el: h("div", { class: "wordswap" }, stage, panel.el),
    /** @param {WordSwapState} state @param {WordSwapState} previous */
    draw(state, previous) {
      // A quick bot would otherwise cover the board in the glow of earlier words.
      CELLS.forEach(board.settle);
      board.draw(state.board);
      panel.draw(state);
      fill(cover, state.status === "paused" && paused);
      const running = state.clock.mode === "live" && state.status === "playing";
      timeBar.draw(state.clock, running ? performance.now() : null);
      if (state.score > previous.score && state.last_swap?.words.length) {
        board.showScore(state.last_swap);
        announce(`${describeSwap(state.last_swap)}. Score ${state.score}.`);
      }
    },
  };
}
