// The language of the words, which is a choice apart from the language of the screens.
import { CLASSIC } from "../lib/rulesets.js";
import { recall, remember } from "../lib/storage.js";
import { api } from "./api.js";

/** @typedef {import("../types.js").Schemas["Language"]} Language */

/** @type {Promise<Language[]> | null} */
let fetched = null;

/** The languages that the server has words in. */
export function readLanguages() {
  fetched ??= api("GET", "/languages", { auth: false, expects: (it) => it.items }).then(
    ({ items }) => items,
    (error) => {
      fetched = null;
      throw error;
    },
  );
  return fetched;
}

/**
 * The language that the player chose, or else that of the screens, if the server has it. Every
 * server has English, so that answer needs no request.
 */
export async function wordsLanguage() {
  const wishes = [recall("words-language"), document.documentElement.lang.split("-")[0]];
  for (const wish of wishes) {
    if (!wish) continue;
    if (wish === CLASSIC.language || (await readLanguages()).some(({ id }) => id === wish)) {
      return wish;
    }
  }
  return CLASSIC.language;
}

/** @param {string} language */
export const rememberWordsLanguage = (language) => remember("words-language", language);
