// The hints label. Its height is fixed, and long text shrinks and scrolls, so nothing jumps.

import { formatDay } from "../../lib/calendar.js";
import { languageName } from "../../lib/format.js";
import { LANGUAGE, plural, t } from "../../lib/i18n.js";
import { categoryName } from "../../lib/names.js";
import { definitionLink } from "../../play/definitions.js";
import { fill, h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { animate } from "../../ui/motion.js";
import { isFaceDown, languageOf } from "./solved.js";

/** @import {Cell} from "../../types.js" */
/** @import {GallimaufryState} from "./types.js" */

const SWIPE_PX = 40;

/** @param {GallimaufryState} state */
function categoryCaption({ daily, retry }) {
  if (!daily) return t("Category");
  const date = formatDay(daily, { dateStyle: "medium" });
  return retry ? t("Daily puzzle, {date}, retry", { date }) : t("Daily puzzle, {date}", { date });
}

/**
 * @param {GallimaufryState} state
 * @param {{word?: number, pointed?: Cell, note?: string, praise?: string}} view
 * @returns {{kind: string, caption: string, text: string, answer?: string | null, lang?: string | null}}
 */
function content(state, { word, pointed, note, praise }) {
  const lang = languageOf(state);
  if (pointed) {
    const { letter, code } = state.letters[pointed.row - 1][pointed.col - 1];
    if (!letter) return { kind: "code", caption: "", text: t("Blank") };
    const caption = t("{letter}: row {row} + column {col}", { letter, ...pointed });
    return { kind: "code", caption, text: t("Code {code}", { code }) };
  }
  if (note) return { kind: "note", caption: "", text: note };
  if (word) {
    const { clue, answer } = state.words[word - 1];
    const name = t("Word {row}", { row: word });
    if (clue === null) {
      const opened = plural(state.clues_opened, "{count} clue opened", "{count} clues opened");
      return { kind: "hidden", caption: praise ? `★ ${praise}` : opened, text: name };
    }
    if (!clue) return { kind: "clue", caption: name, text: t("No clue: go by the codes"), answer };
    return { kind: "clue", caption: name, text: clue, answer, lang };
  }
  if (state.jubilation) return { kind: "jubilation", caption: "", text: state.jubilation };
  const text = categoryName(state.category);
  // Face Down opens with no clue to read, so it says what to do.
  if (isFaceDown(state) && state.version === 0) {
    const language = lang && lang !== LANGUAGE && languageName(lang);
    const caption = [state.daily && categoryCaption(state), text, language].filter(Boolean);
    return { kind: "category", caption: caption.join(" · "), text: t("Tap a slot to begin") };
  }
  return { kind: "category", caption: categoryCaption(state), text, lang: state.category.language };
}

export function createLabel() {
  const body = h("div", {
    class: "label-body",
    tabindex: 0,
    role: "group",
    "aria-label": t("Hints"),
  });
  const button = h(
    "button",
    { class: "icon-button", "aria-label": t("Show the category") },
    icon("tag"),
  );
  const open = h("button", { class: "button open-clue" }, t("Open the clue"));
  const el = h("div", { class: "label" }, body, button, open);
  let drawn = "";
  /** @type {number | undefined} The word whose clue is showing its back. */
  let faceDown;

  return {
    el,
    body,
    button,
    open,
    /** @type {(...args: Parameters<typeof content>) => void} */
    draw(state, view) {
      const shown = content(state, view);
      if (drawn === JSON.stringify(shown)) return;
      drawn = JSON.stringify(shown);
      const { kind, caption, text, answer, lang } = shown;
      if (kind === "clue" && view.word === faceDown)
        animate(el, { scale: ["1 0", "1 1"] }, { duration: 260 });
      faceDown = kind === "hidden" ? view.word : undefined;
      const size = text.length > 90 ? "long" : text.length > 30 && "medium";
      set(el, { "data-kind": kind, "data-size": size });
      fill(
        body,
        caption &&
          h(
            "small",
            {},
            caption,
            answer && " · ",
            answer && h("span", { lang }, definitionLink(answer, lang ?? state.language)),
          ),
        // A note is in the screens' language, even if it begins with a Hebrew letter.
        h("p", { dir: kind === "note" ? null : "auto", lang }, text),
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
