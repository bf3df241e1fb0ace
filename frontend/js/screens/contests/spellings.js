// The parts of a contest's pages that only a spelling test has.
import { t } from "../../lib/i18n.js";
import { playerName } from "../../lib/names.js";
import { api } from "../../net/api.js";
import { practise } from "../../net/contests.js";
import { fill, h } from "../../ui/dom.js";
import { card, note, table, tableRow, userText, workButton } from "../../ui/parts.js";

/** @import {Contest, Schemas} from "../../types.js" */

/** @param {Schemas["ContestWord"]} word */
function wordRow({ word, unaided, misspelled, misspellings }) {
  const commonest = misspellings.map(({ text, count }) =>
    h("li", {}, userText(text), count > 1 && ` ×${count}`),
  );
  const list = h("ul", { class: "misspellings" }, ...commonest);
  return tableRow([h("b", {}, userText(word)), unaided, misspelled, list]);
}

/** @param {Schemas["WrittenWord"][]} words */
function mistakes(words) {
  const items = words
    .filter(({ correct }) => !correct)
    .map(({ word, attempt }) => h("li", {}, h("b", {}, userText(word)), " ", userText(attempt)));
  return h("ul", { class: "misspellings" }, ...items);
}

/** @param {Schemas["EntrantSpellings"]} pupil */
function pupilRow({ name, words }) {
  const solved = words.filter(({ correct }) => correct).length;
  const right = t("{solved} of {all}", { solved, all: words.length });
  return tableRow([userText(playerName(name)), right.replaceAll(" ", "\u00a0"), mistakes(words)]);
}

/** For the host: each word's commonest misspellings, and what each entrant wrote. @param {string} id @param {AbortSignal} signal */
export async function spellingTables(id, signal) {
  /** @type {[Schemas["ContestWords"], Schemas["ContestSpellings"]]} */
  const [words, pupils] = await Promise.all([
    api("GET", `/contests/${id}/words`, { signal, quiet: true }),
    api("GET", `/contests/${id}/spellings`, { signal, quiet: true }),
  ]);
  const wordHeads = [t("Word"), t("Right"), t("Wrong"), t("Misspellings")];
  const pupilHeads = [t("Name"), t("Right"), t("Mistakes")];
  const rows = pupils.items.filter((each) => each.words.length).map(pupilRow);
  return [
    table(t("Hardest words"), "written", wordHeads, words.items.map(wordRow)),
    h("h2", {}, t("What each wrote")),
    rows.length
      ? table(t("What each wrote"), "written", pupilHeads, rows)
      : note(t("Nobody has written a word yet.")),
  ];
}

/** For an entrant, after the close. It stays hidden unless they missed a word. @param {Contest} contest @param {AbortSignal} signal */
export function practiceCard({ id }, signal) {
  const outcome = h("p", { role: "status" });
  const button = workButton(t("Practise my words"), start, "primary");
  const el = card(t("Your words to practise"));
  el.hidden = true;

  async function start() {
    const address = await practise(id, signal);
    if (address) location.assign(address);
    else fill(outcome, t("You have learned them all!"));
  }

  /** @param {Schemas["ContestSpellings"]} spellings */
  function draw({ items }) {
    const missed = items.find(({ you }) => you)?.words.filter(({ correct }) => !correct) ?? [];
    const words = missed.map(({ word }) => h("li", {}, h("b", {}, userText(word))));
    el.append(h("ul", { class: "misspellings" }, ...words), button, outcome);
    el.hidden = !missed.length;
  }

  api("GET", `/contests/${id}/spellings`, { signal }).then(draw, () => {});
  return el;
}
