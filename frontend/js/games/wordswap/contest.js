import { formatNumber } from "../../lib/format.js";
import { plural, t } from "../../lib/i18n.js";
import { choice } from "../../ui/choice.js";
import { CLOCKS } from "./clocks.js";

/** @import {ContestModule} from "../../types.js" */

export const TASK = t("Swap any two letters to make words, across or down.");

export const RULE = t("Ranked by total score.");

/** @type {ContestModule["brief"]} */
export const brief = ({ score }) => formatNumber(score);

/** @type {ContestModule["COLUMNS"]} */
export const COLUMNS = { [t("Score")]: brief };

/** @type {ContestModule["describe"]} */
export const describe = ({ score }) => plural(score, "{count} point", "{count} points");

/** @type {ContestModule["optionsField"]} */
export async function optionsField(options) {
  options.clock = "live";
  return choice(t("Clock"), CLOCKS, options.clock, (value) => {
    options.clock = value;
  });
}
