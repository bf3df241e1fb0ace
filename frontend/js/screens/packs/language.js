// The choice of a pack's language, which need not be one that the server has words in.
import { languageName } from "../../lib/format.js";
import { LOCALE, t } from "../../lib/i18n.js";
import { h } from "../../ui/dom.js";
import { field } from "../../ui/parts.js";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
/** Languages that are taught in schools and have no two-letter tag. */
const LONGER_TAGS = "ang ast ceb chr ckb fil fur grc gsw haw hmn hsb nds sco yue".split(" ");

/** The languages that the browser can name. `Intl` has no list of them, so each tag is tried. */
function namedLanguages() {
  const names = new Intl.DisplayNames(LOCALE, { type: "language", fallback: "none" });
  const pairs = ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second));
  const named = [...pairs, ...LONGER_TAGS].filter((tag) => names.of(tag));
  return named.filter((tag) => Intl.getCanonicalLocales(tag)[0] === tag);
}

/** The server takes a few tags that `Intl` refuses, such as one with a repeated variant. @param {string | null} tag */
export function nameOfLanguage(tag) {
  if (!tag) return t("Not specified");
  try {
    return languageName(tag);
  } catch {
    return tag;
  }
}

/** @param {import("./list.js").List} list */
export function packLanguageField(list) {
  const { firstLanguage, language } = list;
  const options = [...new Set([...namedLanguages(), firstLanguage, language])]
    .filter(Boolean)
    .map((tag) => ({ tag, name: nameOfLanguage(tag) }))
    .sort((a, b) => a.name.localeCompare(b.name, LOCALE));
  const onchange = () =>
    list.choose({ language: select.value === firstLanguage ? undefined : select.value });
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { onchange },
    ...[{ tag: "", name: nameOfLanguage("") }, ...options].map(({ tag, name }) =>
      h("option", { value: tag, selected: tag === language }, name),
    ),
  );
  return field(t("Language of the words"), select);
}
