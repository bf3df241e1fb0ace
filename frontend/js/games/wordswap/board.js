// Draws a WordSwap board. It takes no input, so it also serves replays and spectators.

import { formatNumber } from "../../lib/format.js";
import { plural, t } from "../../lib/i18n.js";
import { h, set } from "../../ui/dom.js";
import { at, CELLS, createGrid, sameCell } from "../../ui/grid.js";
import { animate, shake, travel } from "../../ui/motion.js";
import { gradeSquares } from "./grades.js";

/** @import {Cell} from "../../types.js" */
/** @import {WordSwapState} from "./types.js" */
/** @typedef {NonNullable<WordSwapState["last_swap"]>} Swap */
/** @typedef {ReturnType<typeof createBoard>} Board */

const TRAVEL_MS = 170;
const GLOW_MS = 650;

export function createBoard() {
  const grid = createGrid(t("Board"), "swap-grid");
  const el = h("div", { class: "swap-board" }, grid.el);
  /** @type {Map<string, number>} Scored letters have left the board when they are lit. */
  const values = new Map();

  /** Cuts short the glow of a scored word. @param {Cell} cell */
  function settle(cell) {
    grid.cell(cell).querySelector(".ghost")?.remove();
  }

  /** Floats a message over the middle of some cells. @param {Cell[]} cells @param {string} kind @param {import("../../ui/dom.js").Child[]} content */
  function float(cells, kind, ...content) {
    const badge = h("div", { class: `badge ${kind}`, "aria-hidden": true }, ...content);
    const col = cells.reduce((sum, cell) => sum + cell.col, 0) / cells.length;
    const row = Math.min(...cells.map((cell) => cell.row));
    badge.style.left = `${(Math.min(Math.max(col, 2), 5) - 0.5) / 0.06}%`;
    badge.style.top = `${(row - 1.25) / 0.06}%`;
    // Quick swaps would pile their messages on each other.
    el.querySelector(".badge")?.remove();
    el.append(badge);
    const frames = { scale: [0.6, 1, 1, 1], opacity: [0, 1, 1, 0], offset: [0, 0.12, 0.8, 1] };
    animate(badge, frames, { duration: 1200, easing: "linear", fill: "forwards" });
    setTimeout(() => badge.remove(), 1200);
  }

  /** Lays a scored letter over the new one for a moment. @param {Cell} cell @param {string} letter */
  function glow(cell, letter) {
    settle(cell);
    const look = { "data-look": "good", "data-corner": values.get(letter), "aria-hidden": true };
    const ghost = grid.cell(cell).appendChild(h("span", { class: "tile ghost", ...look }, letter));
    // A swapped letter that is still on its way finishes the journey lit.
    for (const { effect } of grid.tile(cell).getAnimations()) {
      if (effect instanceof KeyframeEffect) effect.target = ghost;
    }
    const transform = ["none", "scale(1.08)", "none", "scale(.7)"];
    const frames = { transform, opacity: [1, 1, 1, 0], offset: [0, 0.3, 0.8, 1] };
    animate(ghost, frames, { duration: GLOW_MS, easing: "linear", fill: "forwards" });
    setTimeout(() => {
      if (!ghost.isConnected) return;
      ghost.remove();
      animate(grid.tile(cell), { scale: [0.6, 1], opacity: [0.3, 1] }, { duration: 160 });
    }, GLOW_MS);
  }

  return {
    el,
    grid,
    settle,

    /**
     * A null board shows blank tiles. `marked` cells are outlined.
     * @param {WordSwapState["board"]} board @param {{active?: Cell | null, marked?: Cell[]}} [marks]
     */
    draw(board, { active, marked = [] } = {}) {
      for (const cell of CELLS) {
        const tile = board && at(board, cell);
        const selected = !!tile && sameCell(cell, active);
        if (tile) values.set(tile.letter, tile.value);
        else settle(cell);
        set(grid.cell(cell), {
          "aria-label":
            tile &&
            plural(
              tile.value,
              "{letter}, row {row}, column {col}, {count} point",
              "{letter}, row {row}, column {col}, {count} points",
              { letter: tile.letter, ...cell },
            ),
          "aria-selected": selected,
          "data-fits": marked.some((other) => sameCell(other, cell)),
        });
        const look = tile ? selected && "selected" : "used";
        set(grid.tile(cell), { "data-look": look, "data-corner": tile?.value });
        grid.tile(cell).textContent = tile?.letter ?? "";
      }
      grid.el.inert = !board;
    },

    /** Shows two letters changing places; a dragged one is there already. @param {Cell} a @param {Cell} b */
    showSwap(a, b, dragged = false) {
      travel(grid.tile(a), grid.cell(b), TRAVEL_MS);
      if (!dragged) travel(grid.tile(b), grid.cell(a), TRAVEL_MS);
    },

    /**
     * Lights up a swap's words with their points and, with no timer, its seconds, or else its grade.
     * @param {Swap} swap @param {{won: number, spent: number} | null} [time] @param {string} [grade]
     */
    showScore({ words, points }, time, grade) {
      for (const { word, cells } of words) {
        for (const [index, cell] of cells.entries()) glow(cell, word[index]);
      }
      const multiplier =
        words.length > 1 && h("small", {}, `${points / words.length} × ${words.length}`);
      const seconds = time && h("small", { class: "seconds" }, t("+{won} s, −{spent} s", time));
      const graded = grade && h("small", {}, gradeSquares()[grade].name);
      float(words[0].cells, "gain", `+${formatNumber(points)}`, multiplier, seconds, graded);
    },

    /** @param {Cell[]} cells The letters that moved, if any. @param {number | null} seconds Null with no clock. */
    showMiss(cells, seconds) {
      for (const cell of cells) shake(grid.tile(cell), TRAVEL_MS);
      float(
        [cells.at(-1) ?? { row: 4, col: 3.5 }],
        "loss",
        seconds ? t("−{seconds} s", { seconds }) : t("No word"),
      );
    },

    /** @param {Cell} cell */
    showTwins(cell) {
      float([cell], "twins", t("Same letter"));
    },

    /** Letters repeat, so the tiles turn over in place instead of travelling. */
    showScramble() {
      for (const cell of CELLS) {
        const delay = (cell.row + cell.col - 2) * 20;
        animate(
          grid.tile(cell),
          { scale: ["0 1", "1 1"] },
          { duration: 200, delay, fill: "backwards" },
        );
      }
    },
  };
}
