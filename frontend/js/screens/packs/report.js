// What the server read from a list, and what it skipped.
import { counted } from "../../lib/format.js";
import { h } from "../../ui/dom.js";
import { table, tableRow, userText } from "../../ui/parts.js";

/** @import {Schemas} from "../../types.js" */

// A list may have ten thousand rows.
const FIRST_ROWS = 30;

/** @template T @param {string} name @param {string[]} heads @param {T[]} items @param {(item: T) => import("../../ui/dom.js").Child[]} cellsOf */
function longTable(name, heads, items, cellsOf) {
  const rowsOf = (/** @type {T[]} */ some) => some.map((item) => tableRow(cellsOf(item)));
  const shown = table(name, "report", heads, rowsOf(items.slice(0, FIRST_ROWS)));
  const onclick = () => {
    shown.tBodies[0].append(...rowsOf(items.slice(FIRST_ROWS)));
    shown.tabIndex = -1;
    shown.focus({ preventScroll: true });
    more.remove();
  };
  const label = `Show all ${counted(items.length, "row")}`;
  const more = h("button", { class: "button", type: "button", onclick }, label);
  return h("div", { class: "paged" }, shown, items.length > FIRST_ROWS && more);
}

/** @param {Schemas["PackEntry"][]} entries */
export const wordsTable = (entries) =>
  longTable("Words", ["Word", "Clue"], entries, ({ word, clue }) => [
    h("bdi", { class: "word" }, word),
    clue ? userText(clue) : h("span", { class: "muted" }, "No clue"),
  ]);

/** @param {Schemas["SkippedRow"][]} skipped */
export const skippedTable = (skipped) =>
  longTable("Skipped rows", ["Line", "Why it was skipped"], skipped, ({ line, reason }) => [
    line,
    reason,
  ]);

/** A refusal lists its skipped rows as errors in fields such as "line 3". @param {Schemas["Problem"]} problem */
export function skippedIn({ errors }) {
  return (errors ?? []).flatMap(({ field, message }) => {
    const line = /^line (\d+)$/.exec(field)?.[1];
    return line ? [{ line: Number(line), reason: message }] : [];
  });
}

/** Entries as CSV under a header, which reads back the same whatever the clues hold. @param {Schemas["PackEntry"][]} entries */
export function asText(entries) {
  const quoted = (/** @type {string} */ clue) =>
    /[",;|]/.test(clue) ? `"${clue.replaceAll('"', '""')}"` : clue;
  return ["Word,Clue", ...entries.map(({ word, clue }) => `${word},${quoted(clue)}`)].join("\n");
}
