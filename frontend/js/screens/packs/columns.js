// Which columns hold the words and the clues, and the server's doubts about the list as a whole.
import { t } from "../../lib/i18n.js";
import { fill, h } from "../../ui/dom.js";
import { field } from "../../ui/parts.js";
import { sayDoubt, saySkipped } from "./reasons.js";

/** @import {Preview} from "./rows.js" */

/** @param {Preview} read */
function doubtsOf({ warnings, skipped }) {
  const sheets = skipped.filter(({ row }) => !row).map((item) => saySkipped(item));
  const pasting = t("To use another sheet, copy its cells and paste them here.");
  return [
    ...warnings.flatMap((warning) => sayDoubt(warning) ?? []),
    ...(sheets.length ? [[...sheets.slice(0, 3), pasting].join(" ")] : []),
  ];
}

/** @param {import("./list.js").List} list */
export function columnFields(list) {
  const [words, clues] = [0, 1].map(() => h("select", { onchange }));
  const fields = h(
    "div",
    { class: "column-fields" },
    field(t("Words"), words),
    field(t("Clues"), clues),
  );
  const doubts = h("div", { class: "doubts", role: "status" });
  /** @type {Preview | null | undefined} */
  let drawn;
  let wasGrid = false;

  /** To take the other's column swaps the two. @param {Event} event */
  function onchange({ target }) {
    const [word, clue] = [+words.value, +clues.value];
    if (word && word === clue && target === words) clues.value = `${drawn?.word_column}`;
    else if (word && word === clue) words.value = `${drawn?.clue_column || (word === 1 ? 2 : 1)}`;
    else if (!word && target === words) clues.value = "0";
    list.choose({ columns: { word_column: +words.value || undefined, clue_column: +clues.value } });
  }

  function draw() {
    const { read } = list;
    if (read === drawn) return;
    drawn = read;
    fields.hidden = !read || read.columns.length < 2;
    fill(doubts, ...(read ? doubtsOf(read) : []).map((doubt) => h("p", {}, doubt)));
    if (!read) return;
    wasGrid = read.grid || (wasGrid && !!list.draft.changes.columns);
    const options = () =>
      read.columns.map(({ name, samples }, at) => {
        // Each sample is isolated, as `userText` would do outside an option.
        const shown = samples.map((sample) => `\u2068${sample.slice(0, 24)}\u2069`).join(", ");
        return h("option", { value: at + 1 }, `\u2068${name}\u2069${shown && `: ${shown}`}`);
      });
    fill(words, wasGrid && h("option", { value: 0 }, t("Every column")), ...options());
    fill(clues, ...options(), h("option", { value: 0 }, t("No clues")));
    words.value = `${read.grid ? 0 : read.word_column}`;
    clues.value = `${read.clue_column}`;
  }

  return { el: h("div", { class: "guess" }, doubts, fields), draw };
}
