import { plural, t } from "../../lib/i18n.js";
import { SPELLING } from "../../play/spelling.js";
import { fill, h } from "../../ui/dom.js";
import { announce } from "../../ui/shell.js";
import { clueCount, countsOf, isFaceDown, revealCount, solvedIn, wordsSolved } from "./solved.js";
import { createViewer } from "./viewer.js";

/** @import {GallimaufryState} from "./types.js" */

/** A corrected word counts as solved, but not as right. @param {GallimaufryState} state */
const describeRight = ({ correct }) =>
  plural(correct ?? 0, "{count} word right", "{count} words right");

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
      const changed = state.words.findIndex(
        ({ clue, slots }, row) =>
          clue !== previous.words[row].clue ||
          slots.some(({ letter }, slot) => letter !== previous.words[row].slots[slot]?.letter),
      );
      if (changed >= 0) word = changed + 1;
      // A row of the spelling variant gets its slots only when its word has been written.
      const hasOpened = state.words.some(
        ({ slots }, row) => slots.length !== previous.words[row].slots.length,
      );
      if (!viewer || hasOpened) {
        viewer = createViewer(state, progress, ending);
        fill(el, viewer.el);
      }
      viewer.draw(state, word);
      const clues = isFaceDown(state) && clueCount(state.clues_opened);
      const tally = state.variant === SPELLING ? describeRight(state) : revealCount(state.reveals);
      const counts = [wordsSolved(state), clues, tally].filter(Boolean);
      fill(progress, !state.ended_at && counts.join(" · "));
      if (solvedIn(state) > solvedIn(previous))
        announce(t("{solved} of {all} words solved.", countsOf(state)));
    },
  };
}
