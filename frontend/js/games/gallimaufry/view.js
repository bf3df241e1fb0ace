// The play screen's elements, and how they show a state.
import { endCard } from "../../play/result.js";
import { definitionLink, h, NEW_TAB, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { confetti } from "../../ui/motion.js";
import { createBoard } from "./board.js";
import { createLabel } from "./label.js";

/** @import {Cell, GameType} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */
/**
 * What lasts until the player's next action.
 * @typedef {object} Passing
 * @property {string} [note]
 * @property {boolean} [revealing]
 * @property {{row: number, steps: {key: string, slot: Cell, held: Cell | null}[]}} [run] What was
 *   typed since a click in the middle of a word, and what each slot held before.
 * @property {{key: string, slot: Cell}} [typed] The latest letter typed, which more keys may add to.
 * @property {{row: number, text: string}} [gap] Where the letters are that a typed word lacks.
 */
/** @typedef {import("./board.js").Marks & Passing} PlayMarks */
/** @typedef {ReturnType<typeof createView>} View */

const PACK_ID = /^[0-9a-f]{24}$/;

/** @param {GallimaufryState} state */
function answerLinks({ words }) {
  const links = words.map(({ answer }) => answer && definitionLink(answer));
  return h("nav", { class: "answers", "aria-label": "Definitions" }, ...links);
}

/** @param {GameType} gameType @param {GallimaufryState} deal @param {() => unknown} again Starts another game. */
export function createView(gameType, deal, again) {
  const board = createBoard(deal);
  const label = createLabel();
  const tools = {
    lookUp: h("a", NEW_TAB, icon("search"), "Look up"),
    reveal: h("button", {}, icon("eye"), "Reveal"),
    remove: h("button", {}, icon("erase"), "Remove"),
    fits: h("button", {}, icon("target"), "Show fits"),
  };
  const toolbar = h("div", { class: "tool-row tools" }, ...Object.values(tools));
  board.letters.el.after(label.el);
  board.el.append(toolbar);

  /** @param {GallimaufryState} state */
  function showEnd(state) {
    const all = state.words.length === 6 ? "All six words!" : "Solved!";
    const unsolved =
      state.end_reason === "closed" ? "Stopped by the close" : "Here are the answers";
    const title = state.status === "won" ? all : unsolved;
    const card = endCard(gameType, state, title, again);
    if (PACK_ID.test(state.category.id) && !state.contest) {
      // The card is complete without it, as when the pack has been deleted.
      import("./pack-progress.js").then((it) => it.addPackProgress(card, state)).catch(() => {});
    }
    board.letters.el.replaceWith(card);
    toolbar.replaceWith(answerLinks(state));
    card.focus({ preventScroll: true });
  }

  return {
    el: board.el,
    board,
    label,
    tools,
    /** @param {GallimaufryState} state @param {PlayMarks} marks */
    draw(state, marks) {
      board.draw(state, state.ended_at ? { word: marks.word } : marks);
      label.draw(state, marks);
      const lookUpUrl = marks.word && state.words[marks.word - 1].lookup_url;
      set(board.el, { "data-revealing": !!marks.revealing });
      set(tools.lookUp, { href: lookUpUrl || location.hash });
      set(tools.reveal, { "aria-pressed": !!marks.revealing });
      set(tools.fits, { "aria-pressed": !!marks.fits });
      if (state.ended_at && toolbar.isConnected) showEnd(state);
    },
    celebrate() {
      confetti();
      for (const [{ row }] of board.words.lines) board.hopWord(row, 400 + row * 90);
    },
  };
}
