import { t } from "../../lib/i18n.js";

export { brief, COLUMNS, describe, RULE } from "./contest.js";

export const TASK = t("You have ten swaps to make words of four to six letters, across or down.");

/** There is no clock to choose. @type {import("../../types.js").ContestModule["optionsField"]} */
export const optionsField = async () => new DocumentFragment();
