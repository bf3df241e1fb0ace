import { counted } from "../../lib/format.js";
import * as classic from "./contest.js";

/** @import {ContestModule} from "../../types.js" */

export { brief, optionsField } from "./contest.js";

export const TASK = "Rebuild the hidden words from their codes, and open as few clues as you can.";

export const RULE =
  "Ranked by words solved without a reveal, then words solved, fewest reveals, fewest clues, and time.";

const { Time, ...counts } = classic.COLUMNS;

/** @type {ContestModule["COLUMNS"]} */
export const COLUMNS = { ...counts, Clues: (figures) => figures.clues_opened, Time };

/** @type {ContestModule["describe"]} */
export const describe = (figures) =>
  `${classic.describe(figures)}, ${counted(figures.clues_opened, "clue")}`;
