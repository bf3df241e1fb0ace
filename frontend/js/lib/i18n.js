// Says the client's sentences in the screens' language. The English sentence is its own key:
//
//   t("Play again")
//   t("{name} scored {points}.", { name, points })     A number is formatted: 1,250 or 1.250.
//   plural(left, "{count} word is left.", "{count} words are left.")
//   plural(days, "{name} won {count} day.", "{name} won {count} days.", { name })
//   inContext("verb", "Swap")                          For an English word with two meanings.
//   h("p", {}, ...rich("Press {key}, or <link>read the guide</link>.", {
//     key: h("kbd", {}, "Enter"),
//     link: (text) => h("a", { href }, text),
//   }))
//   richPlural(count, "<b>{count}</b> hint", "<b>{count}</b> hints", { b: (text) => h("b", {}, text) })
//
// - Wrap whatever a person reads or hears: text, titles, `aria-label`, placeholders, share texts.
// - Write the sentence as a plain string in the call, because scripts/sentences.mjs finds it there.
//   Choose between calls, `won ? t("You won") : t("You lost")`, and never inside one.
// - Write whole sentences. Do not glue fragments, change a translation's case, or pass a noun or a
//   verb as a value: other languages order and inflect them differently. Whole sentences may be
//   joined by a space, and independent labels by " · ".
// - These functions work anywhere, in a module's constants too. The catalogue is loaded before any
//   module runs, and a change of language reloads the page.
// - Pass a year or a code as a string, so that it gets no thousands separator.
// - format.js writes numbers, percentages, lists and the names of languages, and ordinal.js writes
//   ranks. Give `LOCALE` to any other use of `Intl` or `toLocale…String`.
// - names.js says made-up player names and the names of categories.
// - Never show or parse the server's prose. An ApiError's `message` is safe to show, because net/
//   says it from the error's code.
//
// Each language but English has a catalogue, locales/<language>.json. See docs/languages.md.

/** @typedef {Partial<Record<Intl.LDMLPluralRule, string>>} Forms */
/** @typedef {Record<string, string | number>} Values */
/** @typedef {Record<string, string | number | Node | ((text: string) => Node)>} RichValues */

/**
 * @typedef {object} Chosen What start.js chose and loaded.
 * @property {string} language
 * @property {string} locale
 * @property {string[]} languages
 * @property {Record<string, string | Forms>} catalogue
 */

/** @type {Chosen} */
const chosen = Reflect.get(globalThis, "sixgridLanguage") ?? {
  language: "en",
  locale: "en-GB",
  languages: ["en"],
  catalogue: {},
};

/** The screens' language, such as "de". A game's words have a language of their own. */
export const LANGUAGE = chosen.language;

/** The language with the reader's region, such as "de-CH", for `Intl`. */
export const LOCALE = chosen.locale;

/** Every language that the screens can be in. */
export const SCREEN_LANGUAGES = chosen.languages;

const NUMBERS = new Intl.NumberFormat(LOCALE);
const PLURALS = new Intl.PluralRules(LOCALE);
const PLACEHOLDER = /\{(\w+)\}/g;

/** @param {string} key @param {string} english */
function translate(key, english) {
  const entry = chosen.catalogue[key];
  return (typeof entry === "string" && entry) || english;
}

/**
 * Chooses among the forms that the catalogue has for a key. Returns undefined if it has none.
 * @param {string} key @param {Intl.LDMLPluralRule} category
 */
export function translateForm(key, category) {
  const forms = chosen.catalogue[key];
  return (typeof forms === "object" && (forms[category] || forms.other)) || undefined;
}

/** @param {number} count @param {string} one @param {string} other */
const translatePlural = (count, one, other) =>
  translateForm(other, PLURALS.select(count)) ?? (count === 1 ? one : other);

/** @param {unknown} value */
const asText = (value) => (typeof value === "number" ? NUMBERS.format(value) : `${value}`);

/** @param {string} sentence @param {RichValues} values */
export const withValues = (sentence, values) =>
  sentence.replace(PLACEHOLDER, (_, name) => asText(values[name]));

/** The sentence is split before the values go in, so a value is never read as a tag. @param {string} sentence @param {RichValues} values */
const withElements = (sentence, values) =>
  sentence.split(/(<\w+>.*?<\/\w+>|\{\w+\})/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [, name, inside] = /^.(\w+).(?:(.*)<\/\w+>)?$/.exec(part) ?? [];
    const value = values[name];
    if (typeof value === "function") return value(withValues(inside, values));
    return value instanceof Node ? value : asText(value);
  });

/** @param {string} sentence @param {Values} [values] */
export const t = (sentence, values = {}) => withValues(translate(sentence, sentence), values);

/**
 * The context tells a translator which meaning is meant, and is not shown.
 * @param {string} context @param {string} sentence @param {Values} [values]
 */
export const inContext = (context, sentence, values = {}) =>
  withValues(translate(`${context}|${sentence}`, sentence), values);

/**
 * Says the form that suits the count, which is also the value of `{count}`.
 * @param {number} count @param {string} one @param {string} other @param {Values} [values]
 */
export const plural = (count, one, other, values = {}) =>
  withValues(translatePlural(count, one, other), { count, ...values });

/**
 * Returns a sentence as children for an element. `{name}` may stand for a node, and
 * `<name>text</name>` calls the function of that name with the text. Tags do not nest.
 * @param {string} sentence @param {RichValues} values
 */
export const rich = (sentence, values) => withElements(translate(sentence, sentence), values);

/** @param {number} count @param {string} one @param {string} other @param {RichValues} values */
export const richPlural = (count, one, other, values) =>
  withElements(translatePlural(count, one, other), { count, ...values });
