import { api, hasPlayer } from "../../net/api.js";
import { fill, h, set } from "../../ui/dom.js";
import { CELLS } from "../../ui/grid.js";
import { card } from "../../ui/parts.js";
import { loadInto } from "../../ui/waiting.js";
import { analysisCard, drawSwaps, speakSwaps, tellSwaps, topSwap } from "./analysis.js";
import { createBoard } from "./board.js";
import { createPanel } from "./panel.js";
import { createTimeBar } from "./time-bar.js";

/** @import {ReplayContext, Schemas} from "../../types.js" */

export { framesOf } from "./frames.js";

export const PACE_MS = 2000;

/** @param {ReplayContext<import("./frames.js").SwapFrame>} context */
export function createReplayView({ id, frames, transport, signal, onError }) {
  const board = createBoard();
  const timeBar = createTimeBar({ signal });
  const panel = createPanel(timeBar.el);
  const overlay = board.el.appendChild(h("div"));
  const verdict = h("div", { class: "verdict" });
  const progress = h("div", { class: "loading" });
  const summary = h("div", { class: "analysis" }, card("Analysis", progress));
  /** @type {Map<number, Schemas["BestSwap"] | null>} By the version that the swap produced. */
  let bests = new Map();

  /** @param {number} index @param {number} step */
  function draw(index, step) {
    const { state, swap, move } = frames[index];
    for (const cell of CELLS) board.settle(cell);
    board.draw(state.board);
    panel.draw(state);
    timeBar.draw(state.clock, null);
    if (step === 1 && swap) board.showSwap(swap.a, swap.b);
    if (step === 1 && swap?.words.length) board.showScore(swap);
    if (step === 1 && move === "scramble") board.showScramble();
    // A board is shown with the swap that was then made on it.
    const next = frames[index + 1];
    const best = bests.get(next?.version);
    const top = next?.swap && topSwap(next.swap, best);
    for (const cell of top ? [top.a, top.b] : []) {
      set(board.grid.tile(cell), { "data-look": "selected" });
    }
    overlay.className = step === 1 ? "after-swap" : "";
    fill(overlay, next?.swap && drawSwaps(next.swap, best));
    const plain = next ? h("p", {}, h("b", {}, "Next"), " ", next.text) : h("p", {}, "Game over");
    fill(verdict, ...(next?.swap ? tellSwaps(next.swap, best) : [plain]));
    return next?.swap && speakSwaps(next.swap, best);
  }

  /** @param {number} version */
  function showSwap(version) {
    transport.seek(frames.findIndex((frame) => frame.version === version) - 1);
    board.el.scrollIntoView({ block: "nearest" });
  }

  const options = { auth: hasPlayer(), signal, timeoutMs: 30_000, quiet: true };
  loadInto(progress, "Looking at every swap…", () =>
    api("GET", `/wordswap/replays/${id}/analysis`, options).then(
      (/** @type {Schemas["Analysis"]} */ analysis) => {
        bests = new Map(analysis.swaps.map(({ version, best }) => [version, best]));
        fill(summary, analysisCard(analysis, showSwap));
        transport.redraw();
      },
      onError,
    ),
  );
  const controls = h("div", { class: "replay-controls" }, verdict, transport.el);
  const side = h("div", { class: "side" }, panel.el, summary);
  return { el: h("div", { class: "wordswap" }, board.el, controls, side), draw };
}
