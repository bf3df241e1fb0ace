import { counted } from "../../lib/format.js";
import { fill, h } from "../../ui/dom.js";
import { announce } from "../../ui/shell.js";
import { progressOf, solvedIn } from "./solved.js";
import { createViewer } from "./viewer.js";

/** @import {GallimaufryState} from "./types.js" */

/** @param {Node} ending */
export function createWatchView(ending) {
  const progress = h("p", { class: "note" });
  const el = h("div");
  /** @type {ReturnType<typeof createViewer> | undefined} */
  let viewer;
  /** @type {number | undefined} */
  let word;
  return {
    el,
    /** @param {GallimaufryState} state @param {GallimaufryState} previous */
    draw(state, previous) {
      const changed = state.words.findIndex(({ slots }, row) =>
        slots.some(({ letter }, slot) => letter !== previous.words[row].slots[slot].letter),
      );
      if (changed >= 0) word = changed + 1;
      viewer ??= createViewer(state, progress, ending);
      if (!el.firstChild) el.append(viewer.el);
      viewer.draw(state, word);
      const solved = `${progressOf(state)} words`;
      fill(progress, !state.ended_at && `${solved} · ${counted(state.reveals, "reveal")}`);
      if (solvedIn(state) > solvedIn(previous)) announce(`${solved} solved.`);
    },
  };
}
