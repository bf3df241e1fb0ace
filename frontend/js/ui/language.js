// The menu's choice of the screens' language.
import { languageName } from "../lib/format.js";
import { LANGUAGE, SCREEN_LANGUAGES, t } from "../lib/i18n.js";
import { isUnsaved, remember } from "../lib/storage.js";
import { h } from "./dom.js";

/** Reloads the page, because start.js loads a catalogue before anything is drawn. @param {string} language */
function changeLanguage(language) {
  remember("language", language);
  if (isUnsaved("language")) location.search = `?language=${language}`;
  else location.reload();
}

/** Each language is named in itself, so that it can be found from any other. Null if there is only English. */
export function languageField() {
  if (SCREEN_LANGUAGES.length < 2) return null;
  const options = SCREEN_LANGUAGES.map((each) =>
    h("option", { value: each, lang: each, selected: each === LANGUAGE }, languageName(each, each)),
  );
  /** @type {HTMLSelectElement} */
  const select = h("select", { onchange: () => changeLanguage(select.value) }, ...options);
  return h("label", { class: "language" }, t("Screen language"), select);
}
