import { t } from "../lib/i18n.js";
import { rememberWordsLanguage } from "../net/languages.js";
import { h } from "../ui/dom.js";

/**
 * The control for the language of the words, which remembers the choice. Null if there is no choice.
 * @param {import("../net/languages.js").Language[]} languages
 * @param {string} current @param {(language: string) => unknown} onChange
 */
export function languagePicker(languages, current, onChange) {
  if (languages.length < 2) return null;
  const options = languages.map(({ id, name }) =>
    h("option", { value: id, lang: id, selected: id === current }, name),
  );
  function onchange() {
    rememberWordsLanguage(list.value);
    onChange(list.value);
  }
  const list = h("select", { onchange }, ...options);
  return h("label", { class: "picker" }, h("small", {}, t("Word language")), list);
}
