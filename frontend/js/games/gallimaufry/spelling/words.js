// What the parts of the spelling screen need to know about a game's words.
import { dictation, speak } from "../../../lib/speech.js";

/** @import {GallimaufryState} from "../types.js" */
/** @typedef {GallimaufryState["words"][number]} Word */

/** The language of the voice. @param {GallimaufryState} state */
export const spokenLanguage = (state) => state.category.language ?? state.language;

/** @param {GallimaufryState} state @param {Word} word */
export const isAskedByClue = (state, word) => state.ask === "clue" && !!word.clue;

/** @param {GallimaufryState} state @param {Word} word @param {Parameters<typeof speak>[2]} [options] */
export const dictate = (state, word, options) =>
  speak(dictation(word.say ?? "", word.sentence), spokenLanguage(state), options);

/** The attributes of an element that shows one of the game's words. @param {GallimaufryState} state */
export const inItsLanguage = (state) => ({
  lang: spokenLanguage(state),
  dir: "auto",
  translate: "no",
});
