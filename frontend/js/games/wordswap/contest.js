import { counted, formatNumber } from "../../lib/format.js";
import { choice } from "../../ui/choice.js";
import { CLOCKS } from "./clocks.js";

/** @import {ContestModule} from "../../types.js" */

export const TASK = "Swap any two letters to make words, across or down.";

export const RULE = "Ranked by total score.";

/** @type {ContestModule["brief"]} */
export const brief = ({ score }) => formatNumber(score);

/** @type {ContestModule["COLUMNS"]} */
export const COLUMNS = { Score: brief };

/** @type {ContestModule["describe"]} */
export const describe = ({ score }) => counted(score, "point");

/** @type {ContestModule["optionsField"]} */
export async function optionsField(options) {
  options.clock = "live";
  return choice("Clock", CLOCKS, options.clock, (value) => {
    options.clock = value;
  });
}
