import { counted } from "../../lib/format.js";
import { fill, h } from "../../ui/dom.js";
import { announce } from "../../ui/shell.js";
import { solvedIn } from "./solved.js";
import { createViewer } from "./viewer.js";

/** @import {GallimaufryState} from "./types.js" */

/** @param {Node} ending */
export function createWatchView(ending) {
  const progress = h("p", { class: "note" });
  const viewer = createViewer(progress, ending);
  /** @type {number | undefined} */
  let word;
  return {
    el: viewer.el,
    /** @param {GallimaufryState} state @param {GallimaufryState} previous */
    draw(state, previous) {
      const changed = state.words.findIndex(({ slots }, row) =>
        slots.some(({ letter }, slot) => letter !== previous.words[row].slots[slot].letter),
      );
      if (changed >= 0) word = changed + 1;
      viewer.draw(state, word);
      const solved = `${solvedIn(state)} of 6 words`;
      fill(progress, !state.ended_at && `${solved} · ${counted(state.reveals, "reveal")}`);
      if (solvedIn(state) > solvedIn(previous)) announce(`${solved} solved.`);
    },
  };
}
