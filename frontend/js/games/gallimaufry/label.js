// The hints label. Its height is fixed, and long text shrinks and scrolls, so nothing jumps.
import { definitionLink, fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import {Cell} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */

const SWIPE_PX = 40;

/**
 * @param {GallimaufryState} state @param {{word?: number, pointed?: Cell, note?: string}} view
 * @returns {{kind: string, caption: string, text: string, answer?: string | null}}
 */
function content(state, { word, pointed, note }) {
  if (pointed) {
    const { letter, code } = state.letters[pointed.row - 1][pointed.col - 1];
    if (!letter) return { kind: "code", caption: "", text: "Blank" };
    const caption = `${letter}: row ${pointed.row} + column ${pointed.col}`;
    return { kind: "code", caption, text: `Code ${code}` };
  }
  if (note) return { kind: "note", caption: "", text: note };
  if (word) {
    const { clue, answer } = state.words[word - 1];
    const text = clue || "No clue: go by the codes";
    return { kind: "clue", caption: `Word ${word}`, text, answer };
  }
  if (state.jubilation) return { kind: "jubilation", caption: "", text: state.jubilation };
  const daily = `Daily puzzle, ${state.daily}${state.retry ? ", retry" : ""}`;
  const caption = state.daily ? daily : "Category";
  return { kind: "category", caption, text: state.category.name };
}

export function createLabel() {
  const body = h("div", { class: "label-body", tabindex: 0, role: "group", "aria-label": "Hints" });
  const button = h(
    "button",
    { class: "icon-button", "aria-label": "Show the category" },
    icon("tag"),
  );
  const el = h("div", { class: "label" }, body, button);
  let drawn = "";

  return {
    el,
    body,
    button,
    /** @type {(...args: Parameters<typeof content>) => void} */
    draw(state, view) {
      const shown = content(state, view);
      if (drawn === JSON.stringify(shown)) return;
      drawn = JSON.stringify(shown);
      const { kind, caption, text, answer } = shown;
      const size = text.length > 90 ? "long" : text.length > 30 && "medium";
      set(el, { "data-kind": kind, "data-size": size });
      fill(
        body,
        caption && h("small", {}, caption, answer && " · ", answer && definitionLink(answer)),
        // A note is in English, even if it begins with a Hebrew letter.
        h("p", { dir: kind === "note" ? null : "auto" }, text),
      );
    },
  };
}

/** @param {ReturnType<typeof createLabel>} label @param {() => void} onSwipe @param {() => void} onCategory */
export function useLabel({ el, body, button }, onSwipe, onCategory) {
  button.addEventListener("click", () => onCategory());
  el.addEventListener("pointerdown", (start) => {
    const done = new AbortController();
    /** @param {PointerEvent} end */
    const finish = (end) => {
      done.abort();
      const [dx, dy] = [end.clientX - start.clientX, end.clientY - start.clientY].map(Math.abs);
      if (end.type === "pointerup" && dx >= SWIPE_PX && dx > dy) onSwipe();
    };
    addEventListener("pointerup", finish, { signal: done.signal });
    addEventListener("pointercancel", finish, { signal: done.signal });
  });
  body.addEventListener("keydown", (event) => {
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") onSwipe();
  });
}
