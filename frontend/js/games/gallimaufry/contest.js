import { formatDuration } from "../../lib/format.js";
import { plural, t } from "../../lib/i18n.js";
import { h } from "../../ui/dom.js";
import { field } from "../../ui/parts.js";
import { readCategories } from "./occasions.js";
import { revealCount } from "./solved.js";

/** @import {ContestModule} from "../../types.js" */

export const TASK = t("Rebuild the hidden words from their clues and codes.");

export const RULE = t(
  "Ranked by words solved without a reveal, then words solved, fewest reveals, and time.",
);

/** @type {ContestModule["COLUMNS"]} */
export const COLUMNS = {
  [t("Unaided")]: (figures) => figures.unaided,
  [t("Solved")]: ({ solved }, { words }) =>
    words ? t("{solved} of {all}", { solved, all: words }) : solved,
  [t("Reveals")]: (figures) => figures.reveals,
  [t("Time")]: (figures) => formatDuration(figures.elapsed_ms),
};

/** Words solved unaided rank first, so they are shown apart. @type {ContestModule["brief"]} */
export const brief = ({ unaided, solved }) =>
  solved > unaided ? `${unaided} ✓ +${solved - unaided}` : `${unaided} ✓`;

/** @type {ContestModule["describe"]} */
export function describe({ unaided, solved, reveals, elapsed_ms }) {
  const time = formatDuration(elapsed_ms);
  const words = plural(solved, "{count} word in {time}", "{count} words in {time}", { time });
  if (!reveals) return words;
  return [words, plural(unaided, "{count} unaided", "{count} unaided"), revealCount(reveals)].join(
    ", ",
  );
}

/** @type {ContestModule["optionsField"]} */
export async function optionsField(options, signal) {
  const { near, others } = await readCategories(signal, options.language);
  const [easiest, ...rest] = others;
  const choices = [easiest, ...near, ...rest].map(({ id, name }) =>
    h("option", { value: id }, name),
  );
  const onchange = () => {
    options.category = list.value;
  };
  const list = h("select", { onchange }, ...choices);
  onchange();
  return field(t("Words"), list);
}
