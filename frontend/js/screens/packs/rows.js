// The table's rows: the pack's words or the list as it was read, under the user's edits.
import { t } from "../../lib/i18n.js";
import { saySkipped } from "./reasons.js";
import { FIRST_LINE } from "./requests.js";

/** @import {Schemas} from "../../types.js" */
/** @typedef {Schemas["PackPreview"]} Preview */
/**
 * @typedef {object} Row
 * @property {string} id Stays the same when the list is read again.
 * @property {number} number Its place in the table, from 1.
 * @property {string} word
 * @property {string} clue
 * @property {boolean} out Skipped by the server, or dropped by the user.
 * @property {string} fault Why the server cannot use it.
 * @property {string} [loose] Its text, if that may be the end of the clue above.
 * @property {boolean} [stray] It was typed in, and its line has gone.
 * @property {boolean} [unchecked] The server has not seen it as it is.
 */

const GONE = t("You typed in this row, but its line has since changed or gone.");

/** @param {Row} row */
export const isKept = (row) => !row.out && !!(row.word + row.clue).trim();
/** @param {Row} row */
export const needsMending = (row) => isKept(row) && !!row.fault;
/** @param {Row} row */
export const wantsALook = (row) => row.out || !!row.loose || needsMending(row);

/** @param {string} id @param {string} word @param {string} clue @returns {Row} */
export const newRow = (id, word, clue) => ({ id, number: 0, word, clue, out: false, fault: "" });

/** @param {Preview} read @param {number} before How many rows stand above these. */
function rowsRead({ entries, skipped, rows, grid, warnings }, before) {
  const items = [...entries, ...skipped].filter((item) => item.row);
  items.sort((a, b) => Number(a.row) - Number(b.row));
  const numbers = new Map(items.map(({ line }, at) => [line, before + at + 1]));
  const doubted = new Set(warnings.map(({ code, row }) => code === "no_clue" && row));
  /** @type {Map<string, number>} */
  const seen = new Map();
  return items.map((item) => {
    const text = grid ? item.word : rows[Number(item.row) - 1].join(" ").slice(0, 300);
    seen.set(text, (seen.get(text) ?? 0) + 1);
    const row = newRow(`list:${seen.get(text)}:${text}`, item.word, item.clue);
    if ("reason" in item) {
      return { ...row, out: true, fault: saySkipped(item, (line) => numbers.get(line)) };
    }
    return doubted.has(item.row) ? { ...row, loose: text } : row;
  });
}

/**
 * A saved row's word and clue. What the user did not type follows the pack, which another device
 * may have changed. @param {Row} row @param {import("./draft.js").Edit} edit
 */
const typedOver = (row, { word, clue, parts = ["word", "clue"] }) => [
  parts.includes("word") ? word : row.word,
  parts.includes("clue") ? clue : row.clue,
];

/**
 * A row that was typed in stays at the end if its line has gone, but is left out until it is
 * brought back: it may be a misspelling, or last week's word.
 * @param {Schemas["PackEntry"][]} saved @param {Preview | null} read
 * @param {import("./draft.js").Changes} changes
 */
export function buildRows(saved, read, { edits, adding }) {
  const own = saved.map(({ word, clue }) => newRow(`pack:${word}`, word, clue));
  const above = read && !adding ? [] : own;
  const listed = read ? rowsRead(read, above.length) : [];
  const known = new Set([...own, ...listed].map(({ id }) => id));
  const added = Object.entries(edits)
    .filter(([id, { out, typed }]) => !known.has(id) && !out && Object.keys(typed).length)
    .map(([id, { word, clue }]) => ({ ...newRow(id, word, clue), stray: !id.startsWith("new:") }));
  const [fromList, fromPack] = [new Set(listed), new Set(own)];
  /** @type {Row[]} */
  const rows = [...above, ...listed, ...added];
  return rows.map((row, at) => {
    const edit = edits[row.id];
    if (!edit) return { ...row, number: at + 1 };
    if (row.stray && !edit.stray) return { ...row, number: at + 1, out: true, fault: GONE };
    const [word, clue] =
      read && fromList.has(row)
        ? [edit.typed[read.word_column] ?? row.word, edit.typed[read.clue_column] ?? row.clue]
        : fromPack.has(row)
          ? typedOver(row, edit)
          : [edit.word, edit.clue];
    const edited = { ...newRow(row.id, word, clue), out: edit.out, stray: row.stray };
    return { ...edited, number: at + 1, unchecked: true };
  });
}

/** Gives rows the server's verdict on them, and its spelling. @param {Row[]} sent @param {Preview} checked */
export function takeVerdict(sent, { entries, skipped }) {
  const on = (/** @type {number} */ line) => sent[line - FIRST_LINE];
  for (const row of sent) row.fault = t("The word is missing.");
  for (const item of skipped) {
    on(item.line).fault = saySkipped(item, (other) => on(other)?.number);
  }
  for (const { line, word, clue } of entries) {
    const row = on(line);
    Object.assign(row, { word, fault: "", unchecked: false }, row.unchecked && { clue });
  }
}
