// Turns taps, drags and keys into swaps.
import { at, sameCell, useKeys, usePress } from "../../ui/grid.js";
import { announce } from "../../ui/shell.js";

/** @import {Cell, Move, WordSwapState} from "../../types.js" */

/**
 * A swap of the letters that the player saw. It is dropped if either has been replaced by the
 * time its turn comes, even by the same letter.
 * @param {WordSwapState} seen @param {Cell} a @param {Cell} b @returns {Move<WordSwapState>}
 */
function swapMove(seen, a, b) {
  let replaced = false;
  return {
    name: "swap",
    body: { a, b },
    notice(state, previous) {
      replaced ||= [a, b].some((cell) => wasScored(cell, state, previous));
    },
    applies: ({ board }) =>
      !replaced &&
      [a, b].every(
        (cell) => board && seen.board && at(board, cell).letter === at(seen.board, cell).letter,
      ),
    preview({ board }) {
      if (!board) return;
      [board[a.row - 1][a.col - 1], board[b.row - 1][b.col - 1]] = [at(board, b), at(board, a)];
    },
  };
}

/** @param {Cell} cell @param {WordSwapState} state @param {WordSwapState} previous */
function wasScored(cell, state, previous) {
  const words = state.words.length > previous.words.length ? state.last_swap?.words : [];
  return !!words?.some((word) => word.cells.some((other) => sameCell(other, cell)));
}

/**
 * @param {import("./board.js").Board} board
 * @param {import("../../net/queue.js").Session<WordSwapState>} session
 */
export function useControls(board, session) {
  const { grid } = board;
  /** @type {Cell | null} */
  let active = null;
  const draw = () => board.draw(session.shown.ended_at ? null : session.shown.board, { active });

  /** @param {Cell | null} cell */
  function activate(cell) {
    active = cell;
    draw();
  }

  /** @param {Cell} a @param {Cell} b */
  function swap(a, b, dragged = false) {
    active = null;
    board.settle(a);
    board.settle(b);
    session.play(swapMove(session.shown, a, b));
    board.showSwap(a, b, dragged);
  }

  /** @param {Cell} cell */
  function tap(cell) {
    if (!session.shown.board) return;
    board.settle(cell);
    if (active && !sameCell(active, cell)) return swap(active, cell);
    activate(active ? null : cell);
    announce(`${at(session.shown.board, cell).letter} ${active ? "picked up" : "put down"}`);
  }

  /** A thumb that rolls over a tile's edge is still tapping. @param {import("../../ui/grid.js").Press} press */
  const isDrag = ({ from, dx, dy }) => Math.hypot(dx, dy) > grid.cell(from).offsetWidth * 0.55;

  useKeys(grid, tap);
  usePress(
    grid,
    (press) => {
      const tile = grid.tile(press.from);
      tile.classList.add("held");
      tile.style.translate = press.strayed ? `${press.dx}px ${press.dy}px` : "";
    },
    (press, cancelled) => {
      const tile = grid.tile(press.from);
      tile.classList.remove("held");
      tile.style.translate = "";
      if (cancelled) return;
      if (!press.strayed || !isDrag(press)) tap(press.from);
      else if (press.over && !sameCell(press.over, press.from)) swap(press.from, press.over, true);
    },
  );

  /** @param {MouseEvent} event */
  function onContextMenu(event) {
    if (!active && !grid.find(event.target)) return;
    event.preventDefault();
    // A slow finger raises this event too, and is still a tap.
    if (!grid.el.querySelector(".held")) activate(null);
  }
  const { signal } = session;
  addEventListener("contextmenu", onContextMenu, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && activate(null), { signal });

  return {
    draw,
    putDown: () => activate(null),
    /** Lets go of an active letter that has left the board. @param {WordSwapState} state @param {WordSwapState} previous */
    notice(state, previous) {
      if (active && (!state.board || wasScored(active, state, previous))) active = null;
    },
  };
}
