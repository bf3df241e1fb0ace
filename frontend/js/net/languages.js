// The language of the words, which is a choice apart from the language of the screens.
import { LANGUAGE } from "../lib/i18n.js";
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

/** Every server has English, so that answer needs no request. @param {string} language */
export const hasLanguage = async (language) =>
  language === CLASSIC.language || (await readLanguages()).some(({ id }) => id === language);

/** The language that the player chose, or else that of the screens if the server has it. */
export async function wordsLanguage() {
  return recall("words-language") ?? ((await hasLanguage(LANGUAGE)) ? LANGUAGE : CLASSIC.language);
}

/** @param {string} language */
export const rememberWordsLanguage = (language) => remember("words-language", language);
