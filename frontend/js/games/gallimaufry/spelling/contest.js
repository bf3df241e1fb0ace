import { plural, t } from "../../../lib/i18n.js";

/** @import {ContestModule} from "../../../types.js" */

export { optionsField } from "../contest.js";

export const TASK = t("Listen to each word, and write it. You have one try at each.");

export const RULE = t("Ranked by the words that were right first time.");

/** @type {ContestModule["COLUMNS"]} */
export const COLUMNS = {
  [t("Right")]: ({ correct }, { words }) =>
    words ? t("{solved} of {all}", { solved: correct, all: words }) : correct,
};

/** @type {ContestModule["brief"]} */
export const brief = ({ correct }) => `${correct} ✓`;

/** @type {ContestModule["describe"]} */
export const describe = ({ correct }) =>
  plural(correct, "{count} word right", "{count} words right");
