import { LOCALE, translateForm, withValues } from "./i18n.js";

const RULES = new Intl.PluralRules(LOCALE, { type: "ordinal" });
/** @type {Record<string, string>} */
const ENGLISH = { one: "{count}st", two: "{count}nd", few: "{count}rd" };

/** Writes a rank as an ordinal, such as 1st, 22nd or 113th. @param {number} rank */
export function ordinal(rank) {
  const category = RULES.select(rank);
  const form = translateForm("ordinal|{count}th", category) ?? ENGLISH[category] ?? "{count}th";
  return withValues(form, { count: rank });
}
