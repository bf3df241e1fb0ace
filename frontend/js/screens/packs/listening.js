// The editor's help for a spelling list: hearing a word, and the words that a voice cannot
// dictate without a sentence.
import { formatList } from "../../lib/format.js";
import { plural, t } from "../../lib/i18n.js";
import { CLASSIC } from "../../lib/rulesets.js";
import { dictation, speak } from "../../lib/speech.js";
import { fill, h } from "../../ui/dom.js";
import { note, userText } from "../../ui/parts.js";
import { toast } from "../../ui/shell.js";
import { isKept } from "./rows.js";
import { countsOf, isSpellingList } from "./ways.js";

/** @import {Schemas} from "../../types.js" */
/** @import {List} from "./list.js" */
/** @import {Row} from "./rows.js" */

const GAP = /_{2,}/g;
const MOST_LISTED = 30;

/** A row's word and sentence, as a game would have them spoken. @param {Row} row @param {List} list */
function spokenParts({ word, clue }, list) {
  const lower = word.trim().toLocaleLowerCase(list.language || undefined);
  const filled = clue.replace(GAP, () => lower);
  const wordsOf = (/** @type {string} */ text) => ` ${text.replace(/[^\p{L}\p{M}]+/gu, " ")} `;
  const hasWord = wordsOf(clue.toLowerCase()).includes(wordsOf(lower));
  return { word: lower, sentence: filled !== clue || hasWord ? filled : null };
}

/** @param {Row} row @param {List} list */
export function listenTo(row, list) {
  const { word, sentence } = spokenParts(row, list);
  if (!word || speak(dictation(word, sentence), list.language || CLASSIC.language)) return;
  toast(
    t("This device has no voice for that language. Without one, pupils look, cover and write."),
  );
}

/** @param {Schemas["AlikeWord"]} alike */
const describeAlike = ({ kind, like }) =>
  kind === "read"
    ? t("It can be read in two ways.")
    : t("It sounds like {others}.", { others: formatList(like, "conjunction") });

/** @param {List} list @param {(row: Row) => void} onPick */
export function alikeNotice(list, onPick) {
  const [summary, items] = [h("summary"), h("ul")];
  const advice = note(t("Give each a clue with a gap, such as “The ___ is shining.”"));
  const el = h("details", { class: "alike", hidden: true }, summary, advice, items);
  let drawn = "";

  function draw() {
    const byWord = new Map(list.alike.map((each) => [each.word, each]));
    const kept = list.rows.filter(isKept);
    const found = kept.flatMap((row) => {
      const alike = byWord.get(row.word);
      return alike && !spokenParts(row, list).sentence ? [{ row, alike }] : [];
    });
    // A button that is redrawn between a press and its release loses the click.
    const latest = JSON.stringify(found.map(({ alike }) => alike));
    if (latest === drawn) return;
    drawn = latest;
    if (el.hidden) el.open = isSpellingList(countsOf({ entries: kept }));
    el.hidden = !found.length;
    fill(
      summary,
      plural(
        found.length,
        "For spelling, {count} word needs a sentence",
        "For spelling, {count} words need a sentence",
      ),
    );
    const lines = found.slice(0, MOST_LISTED).map(({ row, alike }) => {
      const onclick = () => onPick(list.rows.find(({ id }) => id === row.id) ?? row);
      const button = h("button", { type: "button", onclick }, userText(alike.word));
      return h("li", {}, button, " ", describeAlike(alike));
    });
    fill(items, ...lines);
  }

  return { el, draw };
}
