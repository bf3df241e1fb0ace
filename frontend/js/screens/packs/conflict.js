// Tells the user what another device changed in a pack while they were editing it.
import { plural, rich, t } from "../../lib/i18n.js";
import { h } from "../../ui/dom.js";
import { userText } from "../../ui/parts.js";
import { nameOfLanguage } from "./language.js";

/** @import {Schemas} from "../../types.js" */

const MOST_SHOWN = 8;

/** @param {Schemas["Pack"]} before @param {Schemas["Pack"]} after */
function differences(before, after) {
  const [old, now] = [before, after].map(
    ({ entries }) => new Map(entries.map(({ word, clue }) => [word, clue])),
  );
  const lines =
    before.name === after.name
      ? []
      : [rich("The name is now {name}", { name: userText(after.name) })];
  if (before.language !== after.language) {
    const language = nameOfLanguage(after.language);
    lines.push([t("The language is now: {language}", { language })]);
  }
  for (const [word, clue] of now) {
    if (!old.has(word)) lines.push(rich("{word} was added", { word: userText(word) }));
    else if (old.get(word) !== clue) {
      lines.push(
        rich("{word} now has the clue “{clue}”", { word: userText(word), clue: userText(clue) }),
      );
    }
  }
  for (const word of old.keys()) {
    if (!now.has(word)) lines.push(rich("{word} was removed", { word: userText(word) }));
  }
  return lines;
}

/**
 * @param {Schemas["Pack"]} before @param {Schemas["Pack"]} after
 * @param {boolean} isReplacing Whether the user has given a list in place of the pack's words.
 */
export function conflictNotice(before, after, isReplacing) {
  const lines = differences(before, after);
  const more = lines.length - MOST_SHOWN;
  const next = isReplacing
    ? t("Your list would replace all of that, unless you tick “Keep the pack’s words as well”.")
    : t("The table now has those changes with yours on top.");
  return h(
    "div",
    { class: "conflict", role: "alert", tabindex: -1 },
    h("b", {}, t("Not saved yet: this pack was changed somewhere else.")),
    h(
      "ul",
      {},
      ...lines.slice(0, MOST_SHOWN).map((line) => h("li", {}, ...line)),
      more > 0 && h("li", {}, plural(more, "{count} more", "{count} more")),
    ),
    h("p", {}, next, " ", t("Check it, and save again.")),
  );
}
