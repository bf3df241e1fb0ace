// The play screen's elements, and how they show a state.
import { t } from "../../lib/i18n.js";
import { definitionLink } from "../../play/definitions.js";
import { endCard } from "../../play/result.js";
import { h, NEW_TAB, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { confetti } from "../../ui/motion.js";
import { createBoard } from "./board.js";
import { createLabel } from "./label.js";
import { isFaceDown, isFromPack, languageOf } from "./solved.js";

/** @import {Cell, GameType} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */
/**
 * What lasts until the player's next action.
 * @typedef {object} Passing
 * @property {string} [note]
 * @property {string} [praise] For a word that was just solved without its clue.
 * @property {boolean} [revealing]
 * @property {{row: number, steps: {key: string, slot: Cell, held: Cell | null}[]}} [run] What was
 *   typed since a click in the middle of a word, and what each slot held before.
 * @property {{key: string, slot: Cell}} [typed] The latest letter typed, which more keys may add to.
 * @property {{row: number, text: string}} [gap] Where the letters are that a typed word lacks.
 */
/** @typedef {import("./board.js").Marks & Passing} PlayMarks */
/** @typedef {ReturnType<typeof createView>} View */

/** @param {GallimaufryState} state */
function answerLinks(state) {
  const language = languageOf(state) ?? state.language;
  const links = state.words.map(({ answer }) => answer && definitionLink(answer, language));
  return h("nav", { class: "answers", "aria-label": t("Definitions") }, ...links);
}

/** @param {GallimaufryState} state */
function endTitle(state) {
  if (state.end_reason === "closed") return t("Stopped by the close");
  if (state.status !== "won") return t("Here are the answers");
  if (isFaceDown(state) && !state.clues_opened && !state.reveals) return t("Not a single clue!");
  return state.words.length === 6 ? t("All six words!") : t("Solved!");
}

/** @param {GameType} gameType @param {GallimaufryState} deal @param {() => unknown} again Starts another game. */
export function createView(gameType, deal, again) {
  const board = createBoard(deal);
  const label = createLabel();
  const tools = {
    lookUp: h("a", NEW_TAB, icon("search"), t("Look up")),
    reveal: h("button", {}, icon("eye"), t("Reveal")),
    remove: h("button", {}, icon("erase"), t("Remove")),
    fits: h("button", {}, icon("target"), t("Show fits")),
  };
  const toolbar = h("div", { class: "tool-row tools" }, ...Object.values(tools));
  board.letters.el.after(label.el);
  board.el.append(toolbar);

  /** @param {GallimaufryState} state */
  function showEnd(state) {
    const card = endCard(gameType, state, endTitle(state), again);
    if (isFromPack(state) && !state.contest) {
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
      const canLookUp = marks.word ? lookUpUrl : state.words.some((word) => word.lookup_url);
      const isUntouched = !state.ended_at && !state.version && !marks.cursor && !state.selected;
      set(board.el, { "data-untouched": isUntouched });
      set(board.el, { "data-revealing": !!marks.revealing });
      set(tools.lookUp, {
        href: lookUpUrl || location.hash,
        hidden: !canLookUp || !!state.contest,
      });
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
