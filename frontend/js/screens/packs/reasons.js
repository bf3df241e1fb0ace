// Says what the server found in a list, from each finding's code and values.
import { t } from "../../lib/i18n.js";
import { ApiError } from "../../net/api.js";

/** @import {Sentences} from "../../net/errors.js" */
/** @import {Preview} from "./rows.js" */

/** `row` is the table's row for the line that the server names, if the table has one. @type {Sentences} */
const SKIPPED = {
  title: ({ text }) => t("“{text}” was taken for a title or a note.", { text }),
  header: ({ text }) => t("“{text}” was taken for a header.", { text }),
  above_header: ({ text, row }) =>
    row
      ? t("“{text}” is above the header in row {row}.", { text, row })
      : t("“{text}” is above the header.", { text }),
  markup: ({ text }) => t("“{text}” is a heading, a ruled line or a comment.", { text }),
  unclosed_quote: ({ text }) =>
    t('In “{text}”, a quotation mark (") is opened and not closed.', { text }),
  formula: ({ error }) => t("A formula failed ({error}). Type text in its place.", { error }),
  no_word: () => t("The word is missing."),
  not_a_letter: ({ word, character }) =>
    t("“{word}” holds “{character}”, which is not a letter.", { word, character }),
  misplaced_mark: ({ word }) => t("“{word}” has a hyphen or an apostrophe out of place.", { word }),
  too_short: ({ word }) => t("“{word}” has only one letter.", { word }),
  too_long: ({ word, limit }) => t("“{word}” has more than {limit} letters.", { word, limit }),
  not_six: ({ word }) => t("“{word}” is not one word of six letters.", { word }),
  long_clue: ({ count, limit }) =>
    t("The clue has {count} characters. Shorten it to {limit}.", { count, limit }),
  duplicate: ({ word, row }) =>
    row
      ? t("{word} is a duplicate: it is already in row {row}.", { word, row })
      : t("{word} is a duplicate.", { word }),
  other_sheet: ({ sheet }) => t("The sheet “{sheet}” was not used. A pack takes one.", { sheet }),
  hidden_sheet: ({ sheet }) =>
    t("The sheet “{sheet}” was not used. It is hidden. Unhide it to use its words.", { sheet }),
};

/** The doubts about the list as a whole. The table and the form deal with the others. @type {Sentences} */
const DOUBTS = {
  word_column: () => t("Are these the words to find? If not, choose another column."),
  clue_column: () => t("Are these the clues that you want? If not, choose another column."),
  grid: () => t("Is every cell a word to find? If some are clues, choose the columns."),
  maybe_title: ({ text }) =>
    t("“{text}” was kept as a word. Remove it if it is a title or a header.", { text }),
  encoding: ({ encoding }) =>
    t(
      "The file does not name its encoding, and was read as {encoding}. If its accents look wrong, save it as UTF-8 (in Excel, “CSV UTF-8”) or as .xlsx.",
      { encoding },
    ),
};

/** @type {Sentences} */
const REFUSALS = {
  empty: () => t("The list is empty."),
  too_few: ({ needed, count }) =>
    t("A pack needs at least {needed} usable words, and this list has {count}.", { needed, count }),
  not_a_list: ({ kind }) =>
    t(
      "This file is {kind}, which cannot be read as a list. Save the list as CSV, .xlsx or plain text, or paste its lines.",
      { kind },
    ),
  unreadable: () =>
    t(
      "This file is damaged, has a password, or is neither text nor a workbook. Save the list as CSV, .xlsx or plain text, or paste its lines.",
    ),
  too_many_bytes: () => t("A list can be 1 MB at most. Shorten it, or split it in two."),
  too_many_rows: ({ limit }) =>
    t("The list has more than {limit} rows. Split it into several.", { limit }),
  too_many_cells: () =>
    t(
      "The workbook is too large once it is unpacked. Copy the list into a new workbook, or save it as CSV.",
    ),
  too_costly: () =>
    t("The file takes too much time or memory to read. Save only the list, as CSV."),
  no_such_column: ({ columns }) =>
    t("There is no such column. Choose from 1 to {columns}.", { columns }),
  same_column: () => t("The words and the clues need a column each."),
};

/** Keeps the user's text, if it is in another script, from reordering the sentence around it. @param {Record<string, any>} values */
const isolated = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" && /[^\p{Script=Latin}\p{ASCII}…]/u.test(value)
        ? `\u2068${value}\u2069`
        : value,
    ]),
  );

/** @param {Preview["skipped"][number]} skipped @param {(line: number) => number | undefined} [rowOn] */
export function saySkipped({ code, values }, rowOn) {
  const row = rowOn?.(Number(values.line)) ?? 0;
  return SKIPPED[code]?.({ ...isolated(values), row }) ?? t("This row cannot be used.");
}

/** @param {Preview["warnings"][number]} warning @returns {string | undefined} */
export const sayDoubt = ({ code, values }) => DOUBTS[code]?.(isolated(values));

/** Why a list was refused. Any other error is thrown on. @param {unknown} error */
export function reasonFor(error) {
  if (!(error instanceof ApiError)) throw error;
  const { reason, values } = error.problem;
  return REFUSALS[reason ?? ""]?.(values ?? {}) ?? error.message;
}
