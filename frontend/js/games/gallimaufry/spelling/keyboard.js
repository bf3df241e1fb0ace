// The field in which a word is written, and the letters on the screen.
//
// A phone's own keyboard may suggest words whatever a page asks, so on a touch screen the page's
// letters take its place until the player asks for it.
import { t } from "../../../lib/i18n.js";
import { recall, remember } from "../../../lib/storage.js";
import { fill, h, set } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { inItsLanguage } from "./words.js";

/** @import {GallimaufryState} from "../types.js" */

const A_TO_Z = [..."abcdefghijklmnopqrstuvwxyz"];
/** What a spelling checker, the clipboard or a drag would put in the field. */
const NOT_TYPED = ["insertReplacementText", "insertFromPaste", "insertFromDrop"];
/** @type {Record<string, string>} */
const KEY_NAMES = { " ": t("Space"), "-": t("Hyphen"), "'": t("Apostrophe") };

/** @param {GallimaufryState} state @param {string} text @param {(text: string) => void} onChange */
export function createKeyboard(state, text, onChange) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    ...inItsLanguage(state),
    class: "writing",
    value: text,
    "aria-label": t("Write the word"),
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    writingsuggestions: "false",
    enterkeyhint: "done",
    onbeforeinput: (event) => NOT_TYPED.includes(event.inputType) && event.preventDefault(),
    oninput: () => onChange(input.value),
  });

  /** Replaces the selection, or with "" the character before the caret. @param {string} key */
  function press(key) {
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    const before = key || start < end ? "" : ([...input.value.slice(0, start)].at(-1) ?? "");
    input.setRangeText(key, start - before.length, end, "end");
    onChange(input.value);
  }

  /** @param {string} key */
  function keyButton(key) {
    const face = { "": icon("erase"), " ": t("Space") }[key] ?? key.replace(/^\p{M}/u, "◌$&");
    const attributes = {
      type: "button",
      class: key.trim() ? "button" : "button wide",
      "aria-label": key ? KEY_NAMES[key] : t("Delete a letter"),
      // The focus stays in the field, so that a device's keyboard does not close.
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
      onclick: () => press(key),
    };
    return h("button", attributes, face);
  }

  const used = state.words.flatMap(({ say }) => [...(say ?? "")]);
  const alphabet = used.some((each) => A_TO_Z.includes(each)) ? A_TO_Z : [];
  // A word's last sigma has a form of its own.
  const extras = state.keys.includes("σ") ? [...state.keys, "ς"] : state.keys;
  const allKeys = [...alphabet, ...extras, " "];
  const canReplace =
    matchMedia("(pointer: coarse)").matches && used.every((each) => allKeys.includes(each));
  const keys = h("div", { class: "letter-keys", role: "group", "aria-label": t("Letters") });
  const toggle = h("button", { type: "button", class: "quiet", onclick: swap });
  const isReplaced = () => canReplace && recall("spelling-keyboard") !== "device";

  function draw() {
    set(input, { inputmode: isReplaced() ? "none" : null });
    fill(keys, ...(isReplaced() ? [...allKeys, ""] : extras).map(keyButton));
    keys.hidden = !keys.firstChild;
    fill(toggle, isReplaced() ? t("Use my own keyboard") : t("Use the letters on the screen"));
  }

  function swap() {
    remember("spelling-keyboard", isReplaced() ? "device" : null);
    input.blur();
    draw();
    input.focus();
  }

  draw();
  input.setSelectionRange(text.length, text.length);
  return { input, keys, toggle: canReplace && toggle };
}
