// The short pages of a spelling game: before the first word, and after each attempt.
import { plural, t } from "../../../lib/i18n.js";
import { speak, voiceFor } from "../../../lib/speech.js";
import { h } from "../../../ui/dom.js";
import { actions, userText } from "../../../ui/parts.js";
import { difference } from "./difference.js";
import { speakerButton } from "./hearing.js";
import { dictate, inItsLanguage, spokenLanguage } from "./words.js";

/** @import {GallimaufryState} from "../types.js" */
/** @import {Stage, StageContext} from "./screen.js" */

/** @param {string} label @param {() => void} onclick */
const mainButton = (label, onclick) => h("button", { class: "button primary", onclick }, label);

/** @param {StageContext} context @param {() => void} learn @returns {Stage} */
export function openingStage({ queue, advance }, learn) {
  const { words, category, contest, challenge } = queue.shown;
  const start = mainButton(t("Start"), () => advance({ begun: true }));
  const mayLearn = !contest && !challenge;
  const about = plural(
    words.length,
    "There is {count} word to write. Take your time.",
    "There are {count} words to write. Take your time.",
  );
  const first = h("button", { class: "button", onclick: learn }, t("Learn them first"));
  return {
    title: userText(category.name),
    content: [h("p", {}, about), actions(mayLearn && first, start)],
    focus: () => start,
  };
}

/** @param {StageContext} context @returns {Stage} */
export function learningStage({ queue, advance }) {
  const state = queue.shown;
  const items = state.words.map((word) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("b", inItsLanguage(state), word.say),
        word.clue && h("small", { dir: "auto" }, word.sentence ?? word.clue),
      ),
      speakerButton(word.say ?? "", () => dictate(state, word)),
    ),
  );
  const list = h("ul", { class: "learning" }, ...items);
  const update = () => list.toggleAttribute("data-silent", !voiceFor(spokenLanguage(state)));
  update();
  const ready = mainButton(t("I’m ready"), () => advance({ begun: true }));
  return { title: t("Look and listen"), content: [list, actions(ready)], update };
}

/** @param {StageContext} context @returns {Stage} */
export function checkingStage({ queue, row }) {
  const written = h("b", inItsLanguage(queue.shown), queue.shown.words[row - 1].attempt);
  const patience = h("p", { class: "muted", role: "status" });
  const update = () => {
    const text = queue.late ? t("Your word is safe. We are waiting for the internet.") : "";
    if (patience.textContent !== text) patience.textContent = text;
  };
  return {
    title: t("Checking…"),
    content: [h("div", { class: "big-word" }, written), patience],
    update,
  };
}

/** A word that is solved, at the first attempt or by its puzzle. @param {StageContext} context @returns {Stage} */
export function solvedStage({ queue, row, notes, advance }) {
  const state = queue.shown;
  const word = state.words[row - 1];
  const isLast = notes.passed.length + 1 === state.words.length;
  const next = mainButton(isLast ? t("Finish") : t("Next word"), () =>
    advance({ passed: [...notes.passed, row], draft: undefined }),
  );
  const language = spokenLanguage(state);
  const say = () => speak([word.say ?? ""], language);
  const shown = word.correct
    ? h("div", { class: "big-word" }, h("b", inItsLanguage(state), word.say))
    : difference(state, word);
  shown.id = "solved-word";
  next.setAttribute("aria-describedby", shown.id);
  return {
    title: word.correct ? t("Yes! That’s right.") : t("You fixed it! Spot the difference."),
    content: [shown, actions(voiceFor(language) && speakerButton(word.say ?? "", say), next)],
    focus: () => next,
  };
}
