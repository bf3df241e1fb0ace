import { t } from "../../lib/i18n.js";
import * as classic from "./contest.js";
import { clueCount } from "./solved.js";

/** @import {ContestModule} from "../../types.js" */

export { brief, optionsField } from "./contest.js";

export const TASK = t(
  "Rebuild the hidden words from their codes, and open as few clues as you can.",
);

export const RULE = t(
  "Ranked by words solved without a reveal, then words solved, fewest reveals, fewest clues, and time.",
);

const { [t("Time")]: time, ...counts } = classic.COLUMNS;

/** @type {ContestModule["COLUMNS"]} */
export const COLUMNS = {
  ...counts,
  [t("Clues")]: (figures) => figures.clues_opened,
  [t("Time")]: time,
};

/** @type {ContestModule["describe"]} */
export const describe = (figures) =>
  `${classic.describe(figures)}, ${clueCount(figures.clues_opened)}`;
