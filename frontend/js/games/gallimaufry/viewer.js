// A game of Gallimaufry Words that can be read but not played.
import { h } from "../../ui/dom.js";
import { useKeys } from "../../ui/grid.js";
import { createBoard } from "./board.js";
import { createLabel, useLabel } from "./label.js";

/** @import {GallimaufryState} from "./types.js" */

/** @param {GallimaufryState} deal @param {Node[]} footer What goes where a player has their tools. */
export function createViewer(deal, ...footer) {
  const board = createBoard(deal);
  const label = createLabel();
  label.open.remove();
  let shown = deal;

  /** @param {number} [word] Without one, the label shows the category. */
  function showClue(word) {
    board.draw(shown, { word });
    label.draw(shown, { word });
  }

  useLabel(label, showClue, showClue);
  useKeys(board.words, (cell) => showClue(cell.row));
  for (const [index, row] of board.words.rows.entries()) {
    for (const event of ["click", "focusin"])
      row.addEventListener(event, () => showClue(index + 1));
  }
  board.letters.el.after(label.el);
  board.el.append(h("div", { class: "viewer-foot" }, ...footer));

  return {
    el: board.el,
    /** @param {GallimaufryState} state @param {number} [word] The word whose clue to show. */
    draw(state, word) {
      shown = state;
      showClue(state.ended_at ? undefined : word);
    },
  };
}
