import { counted, formatDuration } from "../../lib/format.js";
import { h } from "../../ui/dom.js";
import { field } from "../../ui/parts.js";
import { readCategories } from "./occasions.js";

/** @import {ContestModule} from "../../types.js" */

export const TASK = "Rebuild the hidden words from their clues and codes.";

export const RULE =
  "Ranked by words solved without a reveal, then words solved, fewest reveals, and time.";

/** @type {ContestModule["COLUMNS"]} */
export const COLUMNS = {
  Unaided: (figures) => figures.unaided,
  Solved: ({ solved }, { words }) => (words ? `${solved} of ${words}` : solved),
  Reveals: (figures) => figures.reveals,
  Time: (figures) => formatDuration(figures.elapsed_ms),
};

/** Words solved unaided rank first, so they are shown apart. @type {ContestModule["brief"]} */
export const brief = ({ unaided, solved }) =>
  solved > unaided ? `${unaided} ✓ +${solved - unaided}` : `${unaided} ✓`;

/** @type {ContestModule["describe"]} */
export function describe({ unaided, solved, reveals, elapsed_ms }) {
  const help = reveals ? `, ${unaided} unaided, ${counted(reveals, "reveal")}` : "";
  return `${counted(solved, "word")} in ${formatDuration(elapsed_ms)}${help}`;
}

/** @type {ContestModule["optionsField"]} */
export async function optionsField(options, signal) {
  const { near, others } = await readCategories(signal);
  const [easiest, ...rest] = others;
  const choices = [easiest, ...near, ...rest].map(({ id, name }) =>
    h("option", { value: id }, name),
  );
  const onchange = () => {
    options.category = list.value;
  };
  const list = h("select", { onchange }, ...choices);
  onchange();
  return field("Words", list);
}
