const RULES = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** Writes a rank as an ordinal, such as 1st, 22nd or 113th. @param {number} rank */
export const ordinal = (rank) => `${rank}${ENDINGS[RULES.select(rank)] ?? "th"}`;
