import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { choice } from "../../ui/choice.js";
import { fill, h, set } from "../../ui/dom.js";
import { CELLS } from "../../ui/grid.js";
import { card } from "../../ui/parts.js";
import { loadInto } from "../../ui/waiting.js";
import { analysisCard, drawSwaps, speakSwaps, tellSwaps, topSwap } from "./analysis.js";
import { createBoard } from "./board.js";
import { createMeter } from "./meter.js";
import { createPanel } from "./panel.js";

/** @import {ReplayContext, Schemas} from "../../types.js" */

export { framesOf } from "./frames.js";

export const PACE_MS = 2000;

const WORD_SETS = { any: t("Any words"), familiar: t("Familiar words") };

/** @param {ReplayContext<import("./frames.js").SwapFrame>} context */
export function createReplayView({ id, frames, transport, signal, onError }) {
  const board = createBoard();
  const meter = createMeter({ signal });
  const panel = createPanel(meter.el);
  const overlay = board.el.appendChild(h("div"));
  const verdict = h("div", { class: "verdict" });
  const progress = h("div", { class: "loading" });
  const summary = h("div", { class: "analysis" }, card(t("Analysis"), progress));
  /** @type {Map<number, Omit<Schemas["UnplayedBoard"], "version">>} By the last version that had the board. */
  const bests = new Map();
  // Ten Swaps is graded against familiar words.
  const isGraded = !!frames[0].state.grades;
  let familiar = isGraded || recall("best-swap") === "familiar";
  const words = choice(t("Best swap"), WORD_SETS, familiar ? "familiar" : "any", (value) => {
    familiar = value === "familiar";
    remember("best-swap", value);
    transport.redraw();
  });

  /** The swaps to show on a frame's board, which outlasts a pause. @param {number} index */
  function verdictOn(index) {
    const last = frames.slice(index).find(({ version }) => bests.has(version));
    const best = last && bests.get(last.version)?.[familiar ? "best_familiar" : "best"];
    return { played: frames[index + 1]?.swap, best, familiar };
  }

  /** @param {number} index @param {number} step */
  function draw(index, step) {
    const { state, swap, move } = frames[index];
    for (const cell of CELLS) board.settle(cell);
    board.draw(state.board);
    panel.draw(state);
    meter.draw(state, null);
    if (step === 1 && swap) board.showSwap(swap.a, swap.b);
    if (step === 1 && swap?.words.length) board.showScore(swap, null, state.grades?.at(-1));
    if (step === 1 && move === "scramble") board.showScramble();
    // A board is shown with the swap that was then made on it.
    const swaps = verdictOn(index);
    const top = topSwap(swaps);
    for (const cell of top ? [top.a, top.b] : []) {
      set(board.grid.tile(cell), { "data-look": "selected" });
    }
    overlay.className = step === 1 ? "after-swap" : "";
    fill(overlay, drawSwaps(swaps));
    fill(verdict, ...tellSwaps(swaps, frames[index + 1]?.text ?? t("Game over")));
    return speakSwaps(swaps);
  }

  /** @param {number} version @param {string} [word] A word that the swap shown has to make. */
  function showSwap(version, word) {
    const index = frames.findIndex((frame) => frame.version === version) - 1;
    if (word && !verdictOn(index).best?.words.some((each) => each.word === word)) {
      familiar = !familiar;
      words.querySelectorAll("input")[Number(familiar)].checked = true;
    }
    transport.seek(index);
    board.el.scrollIntoView({ block: "nearest" });
  }

  const options = { authOptional: true, signal, timeoutMs: 30_000, quiet: true };
  loadInto(progress, t("Looking at every swap…"), () =>
    api("GET", `/wordswap/replays/${id}/analysis?familiar=true`, options).then(
      (/** @type {Schemas["Analysis"]} */ analysis) => {
        for (const swap of analysis.swaps) bests.set(swap.version - 1, swap);
        for (const board of analysis.unplayed) bests.set(board.version, board);
        fill(summary, analysisCard(analysis, showSwap, isGraded, frames[0].state.language));
        transport.redraw();
      },
      onError,
    ),
  );
  const controls = h("div", { class: "replay-controls" }, verdict, transport.el);
  const wordSet = h(
    "div",
    { class: "word-set" },
    h("b", { "aria-hidden": true }, t("Best swap")),
    words,
  );
  const side = h("div", { class: "side" }, wordSet, panel.el, summary);
  return { el: h("div", { class: "wordswap" }, board.el, controls, side), draw };
}
