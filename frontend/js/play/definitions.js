import { t } from "../lib/i18n.js";
import { readLanguages } from "../net/languages.js";
import { h, NEW_TAB, set } from "../ui/dom.js";

/** For a language that the server has no dictionary for. It has words of every language. */
const ANY_LANGUAGE = "https://en.wiktionary.org/w/index.php?search={word}";

/** Tiles are capitals, and a dictionary's entries are not. @param {string} word @param {string} language */
function headword(word, language) {
  const lower = word.toLocaleLowerCase(
    /^(tr|az)$/.test(language) || /[İĞ]/.test(word) ? "tr" : "en",
  );
  // A German noun has a capital. Where there is no such noun, the search tries lower case itself.
  return language === "de" ? word[0] + lower.slice(1) : lower;
}

/** @param {string} word @param {string} languageTag The word's language, such as "de" or "de-CH". */
export function definitionLink(word, languageTag) {
  const [language] = languageTag.toLowerCase().split("-");
  const entry = encodeURIComponent(headword(word, language));
  const addressIn = (dictionary = ANY_LANGUAGE) => dictionary.replace("{word}", entry);
  const title = t("Definition of {word}", { word });
  const link = h("a", { class: "word", href: addressIn(), title, ...NEW_TAB }, word);
  readLanguages().then(
    (all) => set(link, { href: addressIn(all.find(({ id }) => id === language)?.dictionary_url) }),
    () => {},
  );
  return link;
}
