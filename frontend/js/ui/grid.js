// An ARIA grid, and the keys and gestures that every board shares.
import { h } from "./dom.js";

/** @import {Cell} from "../types.js" */
/** @typedef {ReturnType<typeof createGrid>} Grid */

export const SIX = [1, 2, 3, 4, 5, 6];
export const DOUBLE_TAP_MS = 400;
export const CELLS = SIX.flatMap((row) => SIX.map((col) => ({ row, col })));

/** @param {Cell | null | undefined} a @param {Cell | null | undefined} b */
export const sameCell = (a, b) => !!a && !!b && a.row === b.row && a.col === b.col;

/** @template T @param {T[][]} rows @param {Cell} cell */
export const at = (rows, cell) => rows[cell.row - 1][cell.col - 1];

/**
 * Each cell holds one tile for good, so that drawing never disturbs the focus.
 * @param {string} name @param {string} className @param {number[]} lengths Of each row.
 */
export function createGrid(name, className, lengths = SIX.map(() => 6)) {
  const lines = lengths.map((length, row) =>
    Array.from({ length }, (_, col) => ({ row: row + 1, col: col + 1 })),
  );
  const all = lines.flat();
  const tiles = lines.map((row) =>
    row.map(() => h("span", { class: "tile", "aria-hidden": true })),
  );
  const cells = tiles.map((row) => row.map((tile) => h("div", { role: "gridcell" }, tile)));
  const rows = cells.map((row) => h("div", { role: "row" }, ...row));
  return {
    el: h("div", { class: `grid ${className}`, role: "grid", "aria-label": name }, ...rows),
    rows,
    /** The cells of each row. */
    lines,
    all,
    cell: (/** @type {Cell} */ cell) => at(cells, cell),
    tile: (/** @type {Cell} */ cell) => at(tiles, cell),
    /** The cell that holds a node. @param {EventTarget | null} node */
    find: (node) => all.find((cell) => node instanceof Node && at(cells, cell).contains(node)),
  };
}

/**
 * Makes a grid one tab stop, with arrows, Home and End inside it.
 * @param {Grid} grid @param {(cell: Cell) => void} activate On Enter or Space.
 * @param {(key: string, cell: Cell) => boolean} [otherKey] Says whether it used the key.
 */
export function useKeys(grid, activate, otherKey) {
  /** @param {Cell} stop */
  const setTabStop = (stop) => {
    for (const cell of grid.all) grid.cell(cell).tabIndex = sameCell(cell, stop) ? 0 : -1;
  };
  setTabStop(CELLS[0]);
  grid.el.addEventListener("focusin", (event) => setTabStop(grid.find(event.target) ?? CELLS[0]));
  grid.el.addEventListener("keydown", (event) => {
    const cell = grid.find(event.target);
    // AltGr, which types letters on many keyboards, is reported as Ctrl and Alt together.
    if (!cell || event.metaKey || event.ctrlKey !== event.altKey) return;
    const { row, col } = cell;
    /** The nearest cell that there is. @param {number} row @param {number} col */
    const near = (row, col) =>
      grid.lines[row - 1]?.findLast((each) => each.col <= Math.max(col, 1)) ?? cell;
    const right = grid.cell(cell).closest("[dir]")?.matches("[dir=rtl]") ? -1 : 1;
    const next = {
      ArrowUp: near(row - 1, col),
      ArrowDown: near(row + 1, col),
      ArrowLeft: near(row, col - right),
      ArrowRight: near(row, col + right),
      Home: near(row, 1),
      End: near(row, Infinity),
    }[event.key];
    if (next) grid.cell(next).focus();
    else if (event.key === "Enter" || event.key === " ") event.repeat || activate(cell);
    else if (!otherKey?.(event.key, cell)) return;
    event.preventDefault();
  });
}

/**
 * One finger, or the left button, from the cell where it lands until it lifts.
 * @typedef {object} Press
 * @property {Cell} from
 * @property {Cell | undefined} over
 * @property {number} dx
 * @property {number} dy
 * @property {boolean} strayed Whether it has been off its first cell.
 */

/** @type {MouseEvent | undefined} */
let buttonClick;
addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("button")) buttonClick = event;
});

/** The second half of a double tap on a button that has since uncovered the grid. @param {MouseEvent} event */
const isSlip = ({ timeStamp, x, y }) =>
  buttonClick &&
  Math.abs(timeStamp - buttonClick.timeStamp) < DOUBLE_TAP_MS &&
  Math.hypot(x - buttonClick.x, y - buttonClick.y) < 24;

/**
 * @param {Grid} grid
 * @param {(press: Press) => void} onMove Called on landing too.
 * @param {(press: Press, cancelled: boolean) => void} onEnd
 */
export function usePress(grid, onMove, onEnd) {
  /** @type {Map<number, {press: Press, start: PointerEvent}>} Two thumbs' taps can overlap. */
  const gestures = new Map();
  let liftedAt = -Infinity;
  /** @param {Cell} from @returns {Press} */
  const landOn = (from) => ({ from, over: from, dx: 0, dy: 0, strayed: false });

  /** @param {PointerEvent} event */
  function end(event) {
    const gesture = gestures.get(event.pointerId);
    if (!gesture) return;
    gestures.delete(event.pointerId);
    liftedAt = event.timeStamp;
    const { press, start } = gesture;
    onEnd(press, event.type !== "pointerup" || (!press.strayed && !!isSlip(start)));
  }

  grid.el.addEventListener("pointerdown", (event) => {
    const from = grid.find(event.target);
    // Ctrl with the left button is a right click on a Mac.
    if (!from || event.button !== 0 || event.ctrlKey) return;
    const press = landOn(from);
    gestures.set(event.pointerId, { press, start: event });
    grid.el.setPointerCapture(event.pointerId);
    onMove(press);
  });
  grid.el.addEventListener("pointermove", (event) => {
    const gesture = gestures.get(event.pointerId);
    if (!gesture) return;
    const { press, start } = gesture;
    press.dx = event.clientX - start.clientX;
    press.dy = event.clientY - start.clientY;
    press.over = grid.find(document.elementFromPoint(event.clientX, event.clientY));
    press.strayed ||= !sameCell(press.over, press.from);
    onMove(press);
  });
  grid.el.addEventListener("pointerup", end);
  grid.el.addEventListener("pointercancel", end);
  // A screen reader or voice control may send a click with no pointer events before it.
  grid.el.addEventListener("click", (event) => {
    const from = grid.find(event.target);
    if (from && event.timeStamp - liftedAt > 400) onEnd(landOn(from), false);
  });
}
