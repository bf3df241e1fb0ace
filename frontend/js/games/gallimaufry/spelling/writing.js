// Asks for a word, by voice, by its clue or by showing and covering it, and takes the attempt.
import { t } from "../../../lib/i18n.js";
import { stopSpeaking, voiceFor } from "../../../lib/speech.js";
import { fill, h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { spell } from "../moves.js";
import { hearButtons } from "./hearing.js";
import { createKeyboard } from "./keyboard.js";
import { dictate, inItsLanguage, isAskedByClue, spokenLanguage } from "./words.js";

/** @import {Stage, StageContext} from "./screen.js" */

const MAX_ATTEMPT = 60;
/** Long enough for a screen reader to take a word up, and too short to go back and spell it out. */
const READ_OUT_MS = 1000;

/** Lets a screen reader stand in for a voice. It never leaves the word on the page. @param {StageContext} context */
function readOut({ queue, row }) {
  const live = h("p", { class: "visually-hidden", "aria-live": "assertive" });
  function onclick() {
    const { say, sentence } = queue.shown.words[row - 1];
    const text = h("span", inItsLanguage(queue.shown), [say, sentence].filter(Boolean).join(". "));
    fill(live, text);
    setTimeout(() => text.remove(), READ_OUT_MS);
  }
  const button = { type: "button", class: "quiet for-readers", onclick };
  return [h("button", button, t("Read it with my screen reader")), live];
}

/** @param {StageContext} context @returns {Stage} */
export function writingStage(context) {
  const { queue, row, notes, keep } = context;
  const state = queue.shown;
  const word = state.words[row - 1];
  const byClue = isAskedByClue(state, word);
  let [isShown, voiceFailed, drawn] = [false, false, ""];

  const problem = h("p", { class: "problem", role: "alert" });
  const draft = notes.draft?.row === row ? notes.draft.text : "";
  const { input, keys, toggle } = createKeyboard(state, draft, (text) => {
    keep({ draft: { row, text } });
    fill(problem);
  });
  const prompt = h("div", { class: "actions" });
  const other = h("button", { type: "button", class: "quiet", onclick: switchWay });
  const check = h("button", { class: "button primary" }, t("Check"));
  const desk = h(
    "div",
    { class: "desk" },
    h("div", { class: "line" }, input, check),
    problem,
    keys,
  );
  const hasVoice = () => !voiceFailed && !!voiceFor(spokenLanguage(state));
  const listens = () => !byClue && !notes.looks && hasVoice();

  function onFailure() {
    voiceFailed = true;
    update();
  }

  /** @param {boolean} slowly */
  function say(slowly) {
    if (!dictate(state, word, { slowly, onFailure })) update();
  }

  function switchWay() {
    keep({ looks: !notes.looks });
    isShown = false;
    update();
    if (notes.looks) stopSpeaking();
    else say(false);
  }

  /** Looking wipes what was written, so that the word cannot be copied a letter at a time. */
  function showOrCover() {
    isShown = !isShown;
    input.value = "";
    keep({ draft: undefined });
    update();
    (isShown ? prompt.querySelector("button") : input)?.focus();
  }

  function lookPrompt() {
    const button = { type: "button", class: "button", onclick: showOrCover };
    if (!isShown) {
      return [h("button", button, icon("eye"), t("Show the word")), ...readOut(context)];
    }
    const picture = { role: "img", "aria-label": t("The word is on the screen.") };
    const shown = h("b", { ...inItsLanguage(state), "aria-hidden": true }, word.say);
    return [
      h("div", { class: "big-word", ...picture }, shown),
      h("button", { ...button, class: "button primary" }, t("Cover it and write it")),
    ];
  }

  function update() {
    const way = `${listens()} ${hasVoice()} ${isShown}`;
    if (byClue || way === drawn) return;
    drawn = way;
    isShown &&= !listens();
    fill(prompt, ...(listens() ? hearButtons(say) : lookPrompt()));
    fill(other, listens() ? t("I can’t hear it") : t("Say it instead"));
    other.hidden = !hasVoice();
    desk.hidden = isShown;
    if (toggle) toggle.hidden = isShown;
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = input.value.replace(/\p{Cc}/gu, " ");
    if (!/[^\p{C}\p{Z}]/u.test(text)) fill(problem, t("Write the word first."));
    else if ([...text].length > MAX_ATTEMPT) fill(problem, t("That is too long. Try again."));
    else return queue.play(spell(row, text));
    input.focus();
  }

  update();
  const clue = word.clue && h("p", { class: "asked", id: "asked", dir: "auto" }, word.clue);
  if (clue) input.setAttribute("aria-describedby", clue.id);
  return {
    title: t("Word {row} of {all}", { row, all: state.words.length }),
    content: [
      h(
        "form",
        { onsubmit, autocomplete: "off" },
        !byClue && prompt,
        clue,
        desk,
        h("div", { class: "actions" }, !byClue && other, toggle),
      ),
    ],
    focus: () => (byClue || listens() || draft ? input : prompt.querySelector("button")),
    onTap: () => listens() && say(false),
    update,
  };
}
