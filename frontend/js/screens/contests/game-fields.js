// The part of the host's form that says what is played.
import { GAME_TYPES } from "../../games/list.js";
import { t } from "../../lib/i18n.js";
import { under, variantsOf } from "../../lib/rulesets.js";
import { readLanguages, wordsLanguage } from "../../net/languages.js";
import { languagePicker } from "../../play/language-picker.js";
import { choice } from "../../ui/choice.js";
import { fill, h } from "../../ui/dom.js";
import { setAccent } from "../../ui/shell.js";

/**
 * The choice of game, variant and language with that game's own options, and a function that reads
 * them all.
 * @param {AbortSignal} signal
 */
export async function gameFields(signal) {
  const games = GAME_TYPES.flatMap(variantsOf);
  let [languages, language] = await Promise.all([readLanguages(), wordsLanguage()]);
  let index = 0;
  const place = h("div");

  /** A game's own options depend on the language, as its categories do. */
  async function loadFields() {
    const { name, ruleset, load } = under(games[index], { language });
    /** @type {Record<string, string>} */
    const options = { game: name, ...ruleset };
    return { options, el: await (await load.contest()).optionsField(options, signal) };
  }

  /** @type {ReturnType<typeof loadFields>} */
  let current;
  async function draw() {
    const loading = loadFields();
    current = loading;
    fill(place);
    if (place.parentElement) setAccent(place.parentElement, games[index].accent ?? "");
    const { el } = await loading;
    if (current === loading) fill(place, el);
  }

  const titles = Object.fromEntries(games.map(({ shortTitle }, at) => [at, shortTitle]));
  const list = choice(t("Game"), titles, `${index}`, (value) => {
    index = Number(value);
    draw();
  });
  list.classList.add("in-pairs");
  const picker = languagePicker(languages, language, (chosen) => {
    language = chosen;
    draw();
  });
  await draw();
  return { els: [list, picker, place], options: async () => (await current).options };
}
